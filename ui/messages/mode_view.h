#pragma once

#include "ui/play/background_solver.h"
#include "ui/scene/stage.h"
#include "ui/settings/keymap.h"

namespace gridchase {

// One thing in the status display.
struct StatusReading {
    static constexpr int longestTitle = 22; // of a map, as a value

    QString label;
    QString value;
    std::optional<Figure::Kind> icon;
    int full = 1;  // icons in a row
    int empty = 0; // faint ones after them
    bool isUrgent = false;
    QString otherLabel;              // that it has at other times, and keeps room for
    CatBreed cat = CatBreed::Ginger; // that an icon of the cat shows

    bool operator==(const StatusReading&) const = default;

    bool isBadge() const { return value.isEmpty() && !icon; }
};

using Readings = QList<StatusReading>;

// Something to tell the player once, when it is first needed.
struct Lesson {
    const char* name; // that the settings remember it by
    QString text;
    bool isUrgent = false; // it cannot wait for another remark to be read
};

// What the window says about a game. Modes of one family share a view.
struct ModeView {
    Readings (*readings)(const State&);
    // The banner for a life or a level that has ended.
    Message (*result)(const State&);
    // What the player can do next.
    Message (*prompt)(const Play&, const BackgroundSolver&, const Keymap&);
    // Words on the board.
    QList<Tag> (*tags)(const State&);
    // Those that apply now, after these events.
    QList<Lesson> (*lessons)(const State&, const Events&, const Keymap&) = nullptr;
    // The keys alone can aim a fence, and the mouse alone can run the cat.
    bool hasOneHandedPlay = false;
};

const ModeView& viewOf(const Mode& mode);

// None once play has stopped.
inline QList<Tag> tagsFor(const State& state) {
    return state.isInPlay() ? viewOf(state.mode()).tags(state) : QList<Tag>();
}

extern const ModeView arcadeView;
extern const ModeView nightView;
extern const ModeView puzzleView;
extern const ModeView roundupView;

// The parts that the views share.

StatusReading levelReading(const State& state);
StatusReading planksReading(const State& state);
// Level, score, lives, then these, then the time that is left.
Readings timedReadings(const State& state, const Readings& own);
// "2:05"
QString clockText(int seconds);
// Null if no chaser is on the cat.
const Strategy* catcherOf(const State& state);
// Names the chaser.
QString caughtText(const State& state);
Message timedResult(const State& state);
QString goalOf(const State& state);
QString startPrompt(const Keymap& keys);
QString fencePrompt(const Keymap& keys);
// None while the level is being played, or is about to be for the first time.
std::optional<QString> promptWhileStopped(const Play& play, const Keymap& keys);
// Says who each new kind of chaser is, while there is time to read.
QList<Tag> newcomerTags(const State& state);
QList<Tag> newcomerTags(const State& state, QString (*introduce)(const Strategy&));

} // namespace gridchase
