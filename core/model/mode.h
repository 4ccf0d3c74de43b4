#pragma once

#include "core/base/error.h"
#include "core/base/functional.h"
#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

#include <bitset>
#include <span>

namespace gridchase {

// What a search for the shortest win found.
struct Plan {
    enum class Verdict : std::uint8_t {
        Solved,
        Winnable, // the moves win, but fewer might
        Unsolvable,
        Unknown // the search hit its cap or was cancelled, and has proved nothing
    };

    Verdict verdict = Verdict::Unknown;
    QList<Move> moves;
};

struct RoundupRules;
struct TimedRules;

// Which of a level's three stars have been earned.
using Stars = std::bitset<3>;

// One row of the table of modes. Code outside core/modes asks a mode what it can do, never
// which one it is.
struct Mode {
    struct Ending {
        const char* title = nullptr;
        const char* text = nullptr;
    };

    const char* name;
    // These are to be translated.
    const char* title;
    const char* tagline;
    const char* rules;
    const char* ratsNote = nullptr; // what the number of rats means, if it is not plain

    Ending ending; // after the last of its own levels

    // Lays out the level that `State::options` describes.
    void (*setUp)(State&) = nullptr;
    // Throws an Error for a command that is not possible now.
    void (*apply)(State&, const Command&, Events&, RouteCache&) = nullptr;
    // Lets one tick pass. Only timed modes have one.
    void (*tick)(State&, Events&, RouteCache&) = nullptr;
    // Its own fences, chasers and rats, where they are not those of Hunt.
    const TimedRules* timedRules = nullptr;
    // For Roundup and its variants: the rules of this level, in the revision that the options name.
    RoundupRules (*roundupRules)(const Options&) = nullptr;
    // Where a run takes more than score and lives along, and chooses its boards: the board of these
    // options for the run of this state. Without a choice, it replaces the board that is in play.
    State (*boardForRun)(const State&, const Options&, std::optional<int> choice) = nullptr;
    // The stars that winning now would earn. A mode without them gives medals.
    Stars (*stars)(const State&) = nullptr;
    // The chasers of a level whose map and options name none. Other kinds join as the levels rise.
    StrategyList (*usualChasers)(const Options&) = nullptr;
    // Finds a shortest win. Only puzzles have one.
    Plan (*solve)(const State&, const Cancelled&) = nullptr;

    int lives = 1;
    int lastLevel = limits::level; // winning it ends a run
    bool isTimed = false;
    bool hasRats = false;
    bool hasFish = false;
    bool hasChasers = false;
    bool hasFences = false;
    bool hasLevels = false; // a pack of its own, in resources/levels/<name>
    bool isDaily = false;   // its seed is a date

    // False for the editor, which has no rules of play.
    bool isGame() const { return setUp != nullptr; }
    // Then it has charms, tiers and cats, and a run counts only from its first board.
    bool isNightWatch() const { return boardForRun != nullptr; }
    bool isPuzzle() const { return solve != nullptr; }
    // Then a turn can be waited out, and the options may ask for planks and fish.
    bool isChasePuzzle() const { return isPuzzle() && hasChasers; }
};

// The maps of its own levels, in order. This is defined where maps are read, in core/formats: a
// map names its mode and a mode needs its maps, so one of the two has to look ahead.
std::span<const Map> levelsOf(const Mode& mode);

[[noreturn]] inline void refuseIn(const Mode& mode) {
    throw Error(Text::tr("That is not possible in %1").arg(Text::tr(mode.title)));
}

} // namespace gridchase
