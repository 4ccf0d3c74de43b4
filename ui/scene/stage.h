#pragma once

#include "core/editor/drawing.h"
#include "core/model/state.h"
#include "core/search/trace.h"
#include "core/solver/forecast.h"
#include "ui/art/figure.h"
#include "ui/settings/overlay.h"

#include <QPointF>

#include <memory>

namespace gridchase {

// A few words over a cell.
struct Tag {
    Cell cell;
    QString text;
    bool dodgesPieces = false;
    QList<Figure> figures; // one before each word of the text, if there are any

    bool operator==(const Tag&) const = default;
};

// Shows a newcomer how to drag out a fence.
struct Gesture {
    Cell from;
    Cell to;
    QString label;

    bool operator==(const Gesture&) const = default;
};

// What would come of a move in a puzzle.
struct Answer {
    Cat cat;
    std::optional<Cell> plank;
    QList<Chaser> chasers; // each with the step that it would take
    bool isFatal = false;

    bool operator==(const Answer&) const = default;
};

// What the player is pointing at or has asked to see.
struct Highlights {
    std::optional<Cell> pointer;
    std::optional<Cell> fenceStart;
    QList<Cell> fence;    // as it would be built
    QList<Cell> pen;      // that the fence would shut
    QList<Cell> tooLarge; // an area that it shuts, but that is no pen
    std::optional<Gesture> gesture;
    std::optional<Cell> runTarget;
    QString penLabel; // of whichever there is
    QString pointerLabel;
    QList<Tag> tags;
    QList<Cell> outOfReach;
    std::optional<Move> hint;
    std::optional<Answer> answer;
    QList<Cell> lettered; // A, B and so on
    std::optional<int> selectedChaser;
    std::optional<Sketch> sketch; // only in the editor, where the pieces are not alive
    bool showsLine = false;
    std::optional<int> k; // of the editor's auxiliary point

    bool operator==(const Highlights&) const = default;
};

struct Race {
    QList<Forecast> runners; // empty: no race
    double covered = 0;      // cells; all run at one speed
    bool isOver = false;
};

// A search, after this many expansions.
struct SearchMoment {
    std::shared_ptr<const Trace> trace; // null: none
    int moment = 0;

    bool operator==(const SearchMoment&) const = default;

    bool isOver() const { return trace && moment >= trace->expansions(); }
};

struct Message {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    // One line of a tally.
    struct Row {
        Figure icon;
        QString text;
        QString value;

        bool operator==(const Row&) const = default;
    };

    QString text;
    QString detail;
    Tone tone = Tone::Plain;
    // Only a banner shows these.
    QList<Figure> parade;
    QList<Row> rows;

    bool operator==(const Message&) const = default;
};

// All that the scene shows. A state alone is enough.
struct Stage {
    static constexpr double atRest = 40; // ticks after which every glide has ended

    State state;
    bool hasCat = true;         // a drawing need not
    double ticksSince = atRest; // since the state came about
    Overlays overlays;
    Highlights highlights;
    Race race;
    SearchMoment search;
    std::optional<Cell> focus;       // what the view follows, if not the cat
    Message banner;                  // over the board
    Message caption;                 // under it
    std::optional<double> slowMeter; // from 0 to 1
    QString narration;               // for a screen reader
};

// A drawing as the editor shows it.
Stage stageOf(Drawing drawing);

// The part of a route that lies within this length of its start.
QList<QPointF> routeUpTo(const Forecast& runner, double length);

inline QPointF placeOf(Cell cell) {
    return QPoint(cell.x, cell.y);
}

inline QPointF placeOf(const Actor& actor, double glide) {
    return placeOf(actor.from) + placeOf(actor.cell - actor.from) * glide;
}

} // namespace gridchase
