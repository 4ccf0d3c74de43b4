#pragma once

#include "ui/play/play.h"
#include "ui/scene/route_worker.h"
#include "ui/tools/tool.h"

namespace gridchase {

// A click walks the cat to that cell. With chasers about it takes only the first step, a click on
// the cat itself waits a turn, and a right click lays a plank.
class WalkTool : public Tool {
public:
    WalkTool(Play& play, const std::function<void()>& onLatePreview)
        : play_(play), answer_(answerTo, onLatePreview) {}

    void press(Cell cell) override;
    void pressRight(Cell cell) override;
    bool cancel() override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

    // While it does, the next click or move key lays it.
    bool holdsPlank() const { return holdsPlank_; }
    void togglePlank() { holdsPlank_ = !holdsPlank_; }
    // A mouse that was left on the board while the keys play is pointing at nothing.
    void ignorePointerOn(std::optional<Cell> cell) { restingPointer_ = cell; }

private:
    struct Question {
        State state;
        Cell pointer;
        bool holdsPlank = false;

        bool operator==(const Question&) const = default;
    };

    static std::optional<Answer> answerTo(const Question& question, RouteCache& routes);
    void searchFarFor(Cell cell);
    void walk(const QList<Direction>& route, Cell cell);
    void layPlank(Cell cell);

    Play& play_;
    bool holdsPlank_ = false;
    mutable std::optional<Cell> restingPointer_;
    mutable RouteWorker<Question, std::optional<Answer>> answer_;
    BackgroundJob farSearch_;
};

} // namespace gridchase
