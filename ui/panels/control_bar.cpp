#include "ui/panels/control_bar.h"

#include "core/text.h"
#include "ui/panels/widgets.h"

#include <QComboBox>
#include <QSlider>

namespace gridchase {

ControlBar::ControlBar(Context& context, Actions& actions)
    : context_(context), timeline_(new QSlider(Qt::Horizontal)), speed_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 5);
    const auto add = [&](QWidget* widget, const Actions::Test& isShown) {
        widget->setFocusPolicy(Qt::TabFocus);
        widget->hide(); // all at once they would widen the window
        row->addWidget(widget, widget == timeline_ ? 1 : 0);
        controls_.append({widget, isShown});
    };
    const auto always = [] { return true; };
    const auto isTimed = [this] { return context_.mode().isTimed; };
    const auto goesByTurns = [this] { return !context_.mode().isTimed; };
    const auto isPuzzle = [this] { return context_.mode().isPuzzle(); };

    add(actionButton(actions[Action::Pause]), isTimed);
    add(actionButton(actions[Action::Step], Text::tr("Step")), isTimed);
    add(actionButton(actions[Action::Undo]), goesByTurns);
    add(actionButton(actions[Action::Redo]), goesByTurns);
    add(timeline_, always);
    add(actionButton(actions[Action::Replay], Text::tr("Replay")), isTimed);
    add(speed_, isTimed);
    add(actionButton(actions[Action::Use], Text::tr("Wait")),
        [this] { return context_.mode().isChasePuzzle(); });
    add(actionButton(actions[Action::Hint]), isPuzzle);
    add(actionButton(actions[Action::Solution], Text::tr("Solution")), isPuzzle);
    add(actionButton(actions[Action::Confirm], Text::tr("Go on")),
        [this] { return !context_.mode().isEditor; });
    add(actionButton(actions[Action::EditMap], Text::tr("Back to the drawing")),
        [this] { return context_.isTryingDrawing; });
    add(actionButton(actions[Action::Study]), always);

    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(Text::tr("Timeline"));
    timeline_->setToolTip(Text::tr("Timeline"));
    timeline_->setMinimumWidth(60);
    connect(timeline_, &QSlider::sliderPressed, this,
            [this] { context_.play.interrupt(Play::Pause::Asked); });
    connect(timeline_, &QSlider::valueChanged, this, [this](int before) {
        context_.play.scrubTo(context_.play.game().lastMoment() + before);
    });

    speed_->setAccessibleName(Text::tr("Game speed"));
    speed_->setToolTip(Text::tr("Game speed"));
    for (const int percent : Play::speedPercents)
        speed_->addItem(QString::number(percent) + u'%', percent);
    connect(speed_, &QComboBox::activated, this, [this] {
        context_.play.setSpeedPercent(speed_->currentData().toInt());
        parentWidget()->setFocus();
    });
}

// It counts back from the latest moment, so that in play its handle rests at the right end.
void ControlBar::refreshTimeline() {
    const Play& play = context_.play;
    const Game& game = play.game();
    const int length = game.lastMoment() - game.firstMoment();
    const QSignalBlocker quiet(timeline_);
    timeline_->setRange(
        play.isRunning() ? -(length / ticksPerSecond + 1) * ticksPerSecond : -length, 0);
    timeline_->setSingleStep(play.scrubStep());
    timeline_->setPageStep(10 * play.scrubStep());
    timeline_->setValue(play.shownMoment() - game.lastMoment());
    timeline_->setEnabled(length > 0);
}

void ControlBar::refresh() {
    for (const Control& control : std::as_const(controls_))
        control.widget->setVisible(control.isShown());
    refreshTimeline();
    speed_->setCurrentIndex(speed_->findData(context_.play.speedPercent()));
}

} // namespace gridchase
