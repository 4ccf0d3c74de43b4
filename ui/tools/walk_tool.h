#pragma once

#include "ui/play/play.h"
#include "ui/tools/tool.h"

namespace gridchase {

// A click walks the cat to that cell. With chasers about it takes only the first step, a click on
// the cat itself waits a turn, and a right click lays a plank.
class WalkTool : public Tool {
public:
    explicit WalkTool(Play& play) : play_(play) {}

    void press(Cell cell) override;
    void pressRight(Cell cell) override;
    bool cancel() override { return std::exchange(holdsPlank_, false); }
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

    // While it does, the next click or move key lays it.
    bool holdsPlank() const { return holdsPlank_; }
    void togglePlank() { holdsPlank_ = !holdsPlank_; }
    // A mouse that was left on the board while the keys play is pointing at nothing.
    void ignorePointerOn(std::optional<Cell> cell) { restingPointer_ = cell; }

private:
    void layPlank(Cell cell);
    std::optional<Answer> answerTo(const State& state, Cell pointer) const;

    // A chaser's search can take long on a vast map, and the mouse moves often within a cell.
    struct Memo {
        std::tuple<int, Cell, bool> question{-1, {}, false};
        std::optional<Answer> answer;
        RouteCache routes;
    };

    Play& play_;
    bool holdsPlank_ = false;
    mutable std::optional<Cell> restingPointer_;
    mutable Memo memo_;
};

} // namespace gridchase
