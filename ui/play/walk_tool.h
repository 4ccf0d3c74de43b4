#pragma once

#include "ui/play/tool.h"

namespace gridchase {

// A click walks the cat to that cell. With chasers about it takes only the first step, and a
// click on the cat itself waits a turn.
class WalkTool : public Tool {
public:
    using Tool::Tool;

    void press(Cell cell) override;
    void preview(Stage& stage, std::optional<Cell> pointer) const override;
};

} // namespace gridchase
