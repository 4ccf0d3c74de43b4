#pragma once

#include "ui/pages/line_lesson.h"
#include "ui/play/map_checker.h"
#include "ui/settings/actions.h"
#include "ui/tools/draw_tool.h"
#include "ui/widgets/widgets.h"

class QButtonGroup;

namespace gridchase {

// The editor's tools, the lesson on lines, and what the map is good for.
class EditorPanel : public SidePanel {
    Q_OBJECT

public:
    EditorPanel(DrawTool& tool, MapChecker& checker, const Theme& theme, Actions& actions);

    // The sketch as shown, which follows the mouse before the drawing's does.
    void refresh(const Sketch& sketch);

signals:
    void toolChanged();
    void edited(const gridchase::Edit& edit);
    void playRequested(const gridchase::Mode* mode);

private:
    void addTools();
    void addStrategies();
    void addMapButtons(Actions& actions);
    QString verdict() const;

    DrawTool& tool_;
    MapChecker& checker_;
    const Theme& theme_;
    QButtonGroup* tools_;
    QWidget* strategies_;
    LineLesson* lesson_;
    QLabel* verdict_;
    QToolButton* cancel_;
};

} // namespace gridchase
