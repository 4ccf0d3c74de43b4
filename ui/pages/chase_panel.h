#pragma once

#include "ui/scene/stage.h"
#include "ui/settings/actions.h"
#include "ui/widgets/widgets.h"

class QCheckBox;

namespace gridchase {

// The overlays' switches and legends, who the chasers are, and the table of a race.
class ChasePanel : public SidePanel {
public:
    ChasePanel(const Theme& theme, Actions& actions);

    void refresh(const State& board, Overlays overlays, const Race& race);

private:
    struct Switch {
        QCheckBox* box;
        QLabel* legend;
    };

    void addRace(Actions& actions);
    void addSwitches(Actions& actions);
    void addCast(Actions& actions);

    const Theme& theme_;
    QList<Switch> switches_;
    TableView* raceTable_;
    QWidget* cast_;
    QList<QWidget*> castRows_;
};

} // namespace gridchase
