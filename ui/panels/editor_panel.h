#pragma once

#include "ui/panels/widgets.h"
#include "ui/play/context.h"
#include "ui/window/actions.h"

class QButtonGroup;
class QCheckBox;
class QSlider;

namespace gridchase {

// The editor's tools, the approach function worked out, and what the map is good for.
class EditorPanel : public SidePanel {
    Q_OBJECT

public:
    EditorPanel(Context& context, Actions& actions);

    // The sketch as shown, which follows the mouse before the game's does.
    void refresh(const Sketch& sketch);

signals:
    void toolChanged();
    void playRequested(const gridchase::Mode* mode);

private:
    void addTools();
    void addLineLesson(Actions& actions);
    void addMapButtons(Actions& actions);
    QString verdict() const;

    Context& context_;
    QButtonGroup* tools_;
    QWidget* lesson_;
    QCheckBox* includesFirst_;
    QSlider* k_;
    QLabel* formula_;
    QLabel* verdict_;
    QToolButton* cancel_;
};

} // namespace gridchase
