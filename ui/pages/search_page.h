#pragma once

#include "ui/pages/board_page.h"
#include "ui/tools/search_tool.h"

namespace gridchase {

class SearchPanel;

// One search, or two side by side, from a hound to the cat. It needs a problem.
class SearchPage : public BoardPage {
public:
    SearchPage(const PageParts& parts, SearchDocument& document);

    const State& shown() const override { return board_; }
    QString name() const override { return document_.sheet().name; }
    Picture picture() override;
    void interrupt() override { document_.playhead().setRunning(false); }

private:
    void steer(Direction direction, bool isAutoRepeat) override;
    bool aim(Direction direction) override;
    Playhead* playhead() override { return &document_.playhead(); }
    Stage bareStage() const override;
    CaptionLine::Situation situation() const override { return {document_.playhead().moment()}; }
    void refreshParts(const Stage& stage) override;
    Tool* tool() override { return &tool_; }

    Stage stageOfSearch(int index) const;
    QString captionOfSearch(int index) const;
    std::optional<Cell> pointedCell() const;
    void defineProblems();
    void follow();

    SearchDocument& document_;
    State board_;
    Cell focus_; // not the cat, or the view would run away from a drag
    int row_ = 0;
    SearchTool tool_;
    BoardView* second_;
    SearchPanel* panel_;
};

} // namespace gridchase
