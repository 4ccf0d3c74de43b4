#pragma once

#include "ui/play/play.h"
#include "ui/tools/tool.h"

namespace gridchase {

// Two clicks or one drag place the ends of a fence. The keys place them at the cat, or at an aim
// that has been steered away from it.
class FenceTool : public Tool {
public:
    explicit FenceTool(Play& play) : play_(play) {}

    void press(Cell cell) override;
    void drag(Cell cell) override { isDrag_ = isDrag_ || cell != start_; }
    void release(Cell cell) override;
    bool cancel() override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

    void moveAim(Direction direction);
    // The second builds the fence, from the cat if there was no first.
    void placeAtAim(Endpoint endpoint);

private:
    Cell aim() const { return aim_.value_or(play_.state().cat.cell); }
    void build(Cell end);

    Play& play_;
    std::optional<Cell> start_;
    bool isDrag_ = false;
    std::optional<Cell> aim_;
    bool followsKeys_ = false;
};

} // namespace gridchase
