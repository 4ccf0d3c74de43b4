#pragma once

#include "ui/play/play.h"
#include "ui/tools/tool.h"

namespace gridchase {

// A click walks the cat to that cell. With chasers about it takes only the first step, and a
// click on the cat itself waits a turn.
class WalkTool : public Tool {
public:
    explicit WalkTool(Play& play) : play_(play) {}

    void press(Cell cell) override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;

private:
    Play& play_;
};

} // namespace gridchase
