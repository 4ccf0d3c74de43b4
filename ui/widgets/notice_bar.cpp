#include "ui/widgets/notice_bar.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QAccessible>

namespace gridchase {

NoticeBar::NoticeBar() : label_(plainLabel()) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    label_->setForegroundRole(QPalette::HighlightedText);
    // A long path must not widen the window.
    label_->setMinimumWidth(1);
    auto* close = new QToolButton;
    close->setText(QStringLiteral("×"));
    close->setAccessibleName(Text::tr("Dismiss"));
    close->setToolTip(Text::tr("Dismiss"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, &NoticeBar::dismiss);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->addWidget(label_, 1);
    row->addWidget(close);
    hide();
}

void NoticeBar::tell(const QString& text) {
    constexpr int mostNotices = 4;
    if (text.isEmpty())
        return;
    notices_.removeAll(text);
    notices_.append(text);
    if (notices_.size() > mostNotices)
        notices_.removeFirst();
    label_->setText(this->text());
    show();
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::tellInPassing(const QString& text) {
    withdrawPassing();
    passing_ = text;
    tell(text);
}

void NoticeBar::withdrawPassing() {
    notices_.removeAll(std::exchange(passing_, {}));
    label_->setText(text());
    if (notices_.isEmpty())
        hide();
}

bool NoticeBar::dismiss() {
    hide();
    return !std::exchange(notices_, {}).isEmpty();
}

} // namespace gridchase
