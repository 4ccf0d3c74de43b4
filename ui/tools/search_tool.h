#pragma once

#include "ui/play/search_document.h"
#include "ui/tools/tool.h"

namespace gridchase {

// Carries the start or the goal, and anywhere else draws or erases wall or mud.
class SearchTool : public Tool {
public:
    // `reach` gives how many cells off a press may be, since they can be smaller than a pixel.
    SearchTool(SearchDocument& document, std::function<int()> reach)
        : document_(document), reach_(std::move(reach)) {}

    void press(Cell cell) override;
    void drag(Cell cell) override;
    void release(Cell /*cell*/) override { grip_.reset(); }
    bool cancel() override { return std::exchange(grip_, std::nullopt).has_value(); }
    void preview(Stage& stage, std::optional<Cell> pointer) const override {
        stage.highlights.pointer = pointer;
    }

    void setBrush(Tile brush) { brush_ = brush; }

    // By key: the end that was last carried, at first the goal. Gives where that now is.
    Cell nudge(Direction direction);

private:
    using End = Cell Problem::*;
    using Grip = std::variant<End, Tile>;

    void apply(const Problem& problem);

    SearchDocument& document_;
    std::function<int()> reach_;
    Tile brush_ = Tile::Wall;
    std::optional<Grip> grip_;
    End lastEnd_ = &Problem::goal;
    Cell lastCell_;
    SearchDocument::Step step_ = SearchDocument::Step::New;
};

} // namespace gridchase
