#pragma once

#include "ui/pages/line_lesson.h"
#include "ui/pages/wave_panel.h"
#include "ui/play/map_checker.h"
#include "ui/settings/actions.h"
#include "ui/tools/draw_tool.h"
#include "ui/widgets/widgets.h"

class QButtonGroup;
class QSpinBox;

namespace gridchase {

// The editor's tools, the lesson on lines, and what the map is good for.
class EditorPanel : public SidePanel {
    Q_OBJECT

public:
    EditorPanel(DrawTool& tool, WaveTool& waveTool, MapChecker& checker, const Theme& theme,
                Actions& actions);

    // The sketch as shown, which follows the mouse before the drawing's does.
    void refresh(const Sketch& sketch);

    // While it shows the waves, a click on the board chooses a hole and paints nothing.
    bool showsWaves() const { return !waves_->isHidden(); }
    void showWaves(bool isShown) { waves_->setVisible(isShown); }

signals:
    void toolChanged();
    void edited(const gridchase::Edit& edit);
    void playRequested(const gridchase::Mode* mode);

private:
    void addTools();
    void addStrategies();
    void addMudCost();
    void addMapButtons(Actions& actions);
    QString verdict() const;

    DrawTool& tool_;
    MapChecker& checker_;
    const Theme& theme_;
    QButtonGroup* tools_;
    QWidget* strategies_;
    QSpinBox* mudCost_;
    LineLesson* lesson_;
    WavePanel* waves_;
    QLabel* verdict_;
    QToolButton* cancel_;
};

} // namespace gridchase
