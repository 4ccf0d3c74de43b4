#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// What the mouse does on the board, in one kind of mode.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(Cell cell) = 0;
    // The second press of a double click.
    virtual void pressAgain(Cell cell) { press(cell); }
    virtual void pressRight(Cell /*cell*/) { cancel(); }
    virtual void dragRight(Cell /*cell*/) {}
    virtual void drag(Cell /*cell*/) {}
    virtual void release(Cell /*cell*/) {}
    // True if there was something to give up.
    virtual bool cancel() { return false; }
    // Adds what a click or a release would do now.
    virtual void preview(Stage& stage, std::optional<Cell> pointer) const = 0;
};

} // namespace gridchase
