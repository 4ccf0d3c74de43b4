#pragma once

#include "ui/panels/widgets.h"
#include "ui/play/context.h"
#include "ui/window/actions.h"

class QCheckBox;

namespace gridchase {

// The overlays' switches and legends, who the chasers are, and the table of a race.
class ChasePanel : public SidePanel {
public:
    ChasePanel(Context& context, Actions& actions);

    void refresh();

private:
    struct Switch {
        QCheckBox* box;
        QLabel* legend;
    };
    struct Result {
        QLabel* steps;
        QLabel* length;
        QLabel* end;
    };

    void addRace(Actions& actions);
    void addSwitches(Actions& actions);
    void addCast(Actions& actions);

    Context& context_;
    QList<Switch> switches_;
    QWidget* raceTable_;
    QList<Result> results_;
    QWidget* cast_;
    QList<QWidget*> castRows_;
};

} // namespace gridchase
