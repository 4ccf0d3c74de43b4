#include "ui/pages/chase_panel.h"

#include "core/base/text.h"
#include "ui/messages/legends.h"

#include <QCheckBox>

namespace gridchase {
namespace {

QLabel* portrait(const Strategy* strategy, const Theme& theme, int side) {
    auto* label = new QLabel;
    label->setPixmap(figurePixmap(chaserFigure(strategy), theme, side));
    label->setAccessibleName(strategy->name);
    return label;
}

} // namespace

ChasePanel::ChasePanel(const Theme& theme, Actions& actions)
    : SidePanel(titleOf(Action::ChasePanel)), theme_(theme), raceTable_(new TableView(theme.muted)),
      cast_(new QWidget) {
    addRace(actions);
    addSwitches(actions);
    addCast(actions);
    column().addStretch();
}

void ChasePanel::addRace(Actions& actions) {
    column().addWidget(actionButton(actions[Action::Race]));
    column().addWidget(raceTable_);
    raceTable_->setObjectName("raceTable");
    for (const Strategy* strategy : aimingStrategies())
        raceTable_->setIcon(rowOf(strategy) + 1, portrait(strategy, theme_, 24));
    column().addWidget(actionButton(actions[Action::Search]));
}

void ChasePanel::addSwitches(Actions& actions) {
    for (const OverlayInfo& info : overlayTable) {
        auto* box = new QCheckBox(titleOf(info.action));
        box->setFocusPolicy(Qt::TabFocus);
        box->setToolTip(actions[info.action]->toolTip());
        box->setAccessibleDescription(Text::tr(info.legend));
        connect(box, &QCheckBox::clicked, actions[info.action], &QAction::trigger);
        QLabel* legend = colouredLabel(Text::tr(info.legend), theme_.muted);
        legend->setContentsMargins(20, 0, 0, 4);
        column().addWidget(box);
        column().addWidget(legend);
        switches_.append({box, legend});
    }
}

void ChasePanel::addCast(Actions& actions) {
    column().addWidget(cast_);
    auto* list = new QVBoxLayout(cast_);
    list->setContentsMargins(0, 6, 0, 0);
    list->addWidget(actionButton(actions[Action::NextChaser]));
    list->addWidget(colouredLabel(
        Text::tr("Or click one, and read under the board why it takes its next step."),
        theme_.muted));
    for (const Strategy* strategy : chaserKinds()) {
        auto* row = new QWidget;
        auto* parts = new QHBoxLayout(row);
        parts->setContentsMargins({});
        parts->addWidget(portrait(strategy, theme_, 36));
        parts->addWidget(
            plainLabel(strategy->name + QStringLiteral(": ") + Text::tr(strategy->summary)), 1);
        list->addWidget(row);
        castRows_.append(row);
    }
}

void ChasePanel::refresh(const State& board, Overlays overlays, const Race& race) {
    const Mode& mode = board.mode();
    for (int index = 0; index < switches_.size(); ++index) {
        const OverlayInfo& info = overlayTable[index];
        switches_[index].box->setChecked(overlays.testFlag(info.overlay));
        switches_[index].box->setVisible(info.appliesTo(mode));
        switches_[index].legend->setVisible(info.appliesTo(mode));
    }
    cast_->setVisible(mode.hasChasers);
    for (const Strategy* strategy : chaserKinds())
        castRows_[rowOf(strategy)]->setVisible(
            std::ranges::count(board.chasers, strategy, &Chaser::strategy) > 0);

    raceTable_->present(tableOf(race));
}

} // namespace gridchase
