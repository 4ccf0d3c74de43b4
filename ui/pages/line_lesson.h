#pragma once

#include "ui/tools/draw_tool.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QSlider;

namespace gridchase {

// The line tool's controls, and the approach function worked out for one k.
class LineLesson : public QWidget {
    Q_OBJECT

public:
    LineLesson(DrawTool& tool, QAction* drawLine);

    void refresh(const Sketch& sketch);

signals:
    void toolChanged();
    void edited(const gridchase::Edit& edit);

private:
    DrawTool& tool_;
    QCheckBox* includesFirst_;
    QSlider* k_;
    QLabel* formula_;
};

} // namespace gridchase
