#pragma once

#include "ui/play/context.h"
#include "ui/window/actions.h"

#include <QWidget>

class QComboBox;
class QSlider;

namespace gridchase {

// The timeline, between the buttons that go with the mode.
class ControlBar : public QWidget {
public:
    ControlBar(Context& context, Actions& actions);

    void refresh();

private:
    struct Control {
        QWidget* widget;
        Actions::Test isShown;
    };

    void refreshTimeline();

    Context& context_;
    QList<Control> controls_;
    QSlider* timeline_;
    QComboBox* speed_;
};

} // namespace gridchase
