#pragma once

#include "ui/play/play.h"
#include "ui/tools/tool.h"

namespace gridchase {

// Two clicks or one drag place the ends of a fence.
class FenceTool : public Tool {
public:
    explicit FenceTool(Play& play) : play_(play) {}

    void press(Cell cell) override;
    void drag(Cell cell) override { isDrag_ = isDrag_ || cell != start_; }
    void release(Cell cell) override;
    bool cancel() override { return std::exchange(start_, std::nullopt).has_value(); }
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

private:
    void build(Cell end);

    Play& play_;
    std::optional<Cell> start_;
    bool isDrag_ = false;
};

} // namespace gridchase
