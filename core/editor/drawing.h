#pragma once

#include "core/model/command.h"
#include "core/model/input.h"
#include "core/model/state.h"

namespace gridchase {

// The brush and the two points of the line.
struct Sketch {
    Cell brush;
    Direction facing = Direction::Right; // of the brush's last step
    std::array<Cell, 2> points;
    bool includesFirstPoint = false;

    bool operator==(const Sketch&) const = default;

    // The cells that the line between the two points turns into wall.
    QList<Cell> cells() const;
};

// One moment of the editor: a plain value, as a State is one of a game.
struct Drawing {
    Options options; // that it began with
    Map map;
    Sketch sketch;
    int edits = 0;
    bool isTouched = false;

    bool operator==(const Drawing&) const = default;
};

// The map of these options, or a blank room.
Drawing startDrawing(Options options);

// These throw an Error for what is not possible, and may then leave the drawing half changed.
void applyEdit(Drawing& drawing, const Edit& edit);
// A tap moves the brush, and a line becomes wall.
void applyCommand(Drawing& drawing, const Command& command);

// The map as a board on which nothing moves. Its cat means nothing unless the map has one.
State boardOf(const Drawing& drawing);
// What would give the map as it is now.
Options optionsOf(const Drawing& drawing);

} // namespace gridchase
