#include "ui/pages/control_bar.h"

#include "core/base/text.h"
#include "core/model/state.h"
#include "ui/play/transport.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QSlider>

namespace gridchase {

ControlBar::ControlBar(Actions& actions)
    : actions_(actions), row_(new QHBoxLayout(this)), timeline_(new QSlider(Qt::Horizontal, this)) {
    row_->setContentsMargins(8, 5, 8, 5);
    timeline_->hide(); // unless it is added
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(Text::tr("Timeline"));
    timeline_->setToolTip(Text::tr("Timeline"));
    timeline_->setMinimumWidth(60);
    connect(timeline_, &QSlider::sliderPressed, this, &ControlBar::scrubBegan);
    connect(timeline_, &QSlider::valueChanged, this,
            [this](int before) { emit scrubbed(last_ + before); });
}

void ControlBar::add(QWidget* widget, const Showing& showing) {
    widget->setFocusPolicy(Qt::TabFocus);
    widget->hide(); // all at once they would widen the window
    row_->addWidget(widget, widget == timeline_ ? 1 : 0);
    controls_.append({widget, showing});
}

void ControlBar::addButton(Action action, const QString& shortText, const Showing& showing) {
    add(actionButton(actions_[action], shortText), showing);
}

void ControlBar::addTimeline(const Showing& showing) {
    add(timeline_, showing);
}

void ControlBar::addSpeed(const Showing& showing) {
    add(speed_ = new QComboBox, showing);
    speed_->setAccessibleName(Text::tr("Game speed"));
    speed_->setToolTip(Text::tr("Game speed"));
    for (const int percent : speedPercents)
        speed_->addItem(QString::number(percent) + u'%', percent);
    connect(speed_, &QComboBox::activated, this, [this] {
        emit speedChosen(speed_->currentData().toInt());
        parentWidget()->setFocus();
    });
}

bool ControlBar::isScrubbing() const {
    return timeline_->isSliderDown() || timeline_->hasFocus();
}

void ControlBar::refresh(const Span& span, int speedPercent) {
    const auto holds = [](const Actions::Test& test) { return !test || test(); };
    for (const auto& [widget, showing] : std::as_const(controls_)) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setRetainSizeWhenHidden(holds(showing.applies));
        widget->setSizePolicy(policy);
        widget->setVisible(policy.retainSizeWhenHidden() && holds(showing.isWanted));
    }
    if (speed_ != nullptr)
        speed_->setCurrentIndex(speed_->findData(speedPercent));

    // It counts back from the latest moment, so that in play its handle rests at the right end.
    const int length = span.last - span.first;
    const QSignalBlocker quiet(timeline_);
    last_ = span.last;
    timeline_->setRange(span.isGrowing ? -(length / ticksPerSecond + 1) * ticksPerSecond : -length,
                        0);
    timeline_->setSingleStep(span.step);
    timeline_->setPageStep(10 * span.step);
    timeline_->setValue(span.shown - span.last);
    timeline_->setEnabled(length > 0);
}

} // namespace gridchase
