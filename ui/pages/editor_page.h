#pragma once

#include "ui/pages/board_page.h"
#include "ui/play/map_checker.h"
#include "ui/tools/draw_tool.h"
#include "ui/tools/wave_tool.h"

namespace gridchase {

class EditorPanel;

// The drawing in the editor. It needs one.
class EditorPage : public BoardPage {
    Q_OBJECT

public:
    EditorPage(const PageParts& parts, DrawingDocument& document);

    const MapChecker& checker() const { return checker_; }

    const State& shown() const override { return stage_.state; }
    Options boardOptions() const override { return optionsOf(document_.drawing()); }
    QString name() const override;

signals:
    void playRequested(const gridchase::Mode* mode);

private:
    void steer(Direction direction, bool isAutoRepeat) override;
    Stage bareStage() const override;
    CaptionLine::Situation situation() const override { return {document_.revision()}; }
    void refreshParts(const Stage& stage) override;
    Tool* tool() override;
    bool cancelOwn() override;

    void follow();
    void defineEditing();
    void defineHistory();
    void askForSize();
    void askForProperties();

    DrawingDocument& document_;
    Stage stage_;
    DrawTool tool_{document_};
    MapChecker checker_;
    WaveTool waveTool_{document_};
    EditorPanel* panel_;
};

} // namespace gridchase
