#include "ui/panels/chase_panel.h"

#include "core/base/text.h"

#include <QCheckBox>

namespace gridchase {
namespace {

QLabel* portrait(const Strategy* strategy, const Theme& theme, int side) {
    auto* label = new QLabel;
    label->setPixmap(figurePixmap(chaserFigure(strategy), theme, side));
    label->setAccessibleName(strategy->name);
    return label;
}

QString describeEnd(Forecast::End end) {
    switch (end) {
    case Forecast::End::Catches: return Text::tr("arrives");
    case Forecast::End::Stuck: return Text::tr("stuck");
    case Forecast::End::StillGoing: break;
    }
    return Text::tr("still going");
}

} // namespace

ChasePanel::ChasePanel(const Theme& theme, Actions& actions)
    : SidePanel(titleOf(Action::ChasePanel)), theme_(theme), raceTable_(new QWidget),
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
    auto* table = new QGridLayout(raceTable_);
    table->setContentsMargins(0, 0, 0, 8);
    table->setVerticalSpacing(0);
    table->addWidget(colouredLabel(Text::tr("Steps"), theme_.muted), 0, 2);
    table->addWidget(colouredLabel(Text::tr("Distance"), theme_.muted), 0, 3);
    for (const Strategy* strategy : strategies()) {
        const int row = rowOf(strategy) + 1;
        results_.append({plainLabel(), plainLabel(), plainLabel()});
        const Result& result = results_.last();
        int place = 0;
        for (QLabel* label : {portrait(strategy, theme_, 24), plainLabel(strategy->name),
                              result.steps, result.length, result.end})
            table->addWidget(label, row, place++);
    }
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

    raceTable_->setVisible(!race.runners.isEmpty());
    for (const Forecast& runner : race.runners) {
        const Result& result = results_[rowOf(runner.strategy)];
        result.steps->setNum(runner.steps());
        result.length->setText(describeLength(runner.length));
        result.end->setText(describeEnd(runner.end));
    }
}

} // namespace gridchase
