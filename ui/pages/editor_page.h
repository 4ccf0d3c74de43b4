#pragma once

#include "ui/inspect/map_checker.h"
#include "ui/pages/board_page.h"
#include "ui/tools/draw_tool.h"

namespace gridchase {

class EditorPanel;

// The drawing on the desk. It needs one.
class EditorPage : public BoardPage {
    Q_OBJECT

public:
    EditorPage(const PageParts& parts, DrawingDesk& desk);

    const MapChecker& checker() const { return checker_; }

    const State& shown() const override { return stage_.state; }
    Options boardOptions() const override { return optionsOf(desk_.drawing()); }
    QString name() const override;

signals:
    void playRequested(const gridchase::Mode* mode);

private:
    void steer(Direction direction, bool isAutoRepeat) override;
    Stage bareStage() const override;
    Message prompt() const override;
    CaptionLine::Situation situation() const override { return {desk_.revision()}; }
    void refreshParts(const Stage& stage) override;
    Tool* tool() override { return &tool_; }

    void follow();
    void defineEditing();
    void defineHistory();
    void askForSize();
    void askForProperties();

    DrawingDesk& desk_;
    Stage stage_;
    DrawTool tool_{desk_};
    MapChecker checker_;
    EditorPanel* panel_;
};

} // namespace gridchase
