#include "ui/widgets/widgets.h"

#include "core/base/text.h"
#include "ui/settings/woodwork.h"

#include <QAccessible>
#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace gridchase {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* colouredLabel(const QString& text, const QColor& colour) {
    QLabel* label = plainLabel(text);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

void bindToAction(QToolButton& button, QAction* action) {
    button.setDefaultAction(action);
    button.setFocusPolicy(Qt::TabFocus);
    button.setAccessibleName(action->text().section(u'\t', 0, 0));
}

QToolButton* actionButton(QAction* action, const QString& shortText) {
    auto* button = new QToolButton;
    if (!shortText.isEmpty())
        action->setIconText(shortText);
    bindToAction(*button, action);
    return button;
}

QToolButton* wide(QToolButton* button) {
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return button;
}

void limitLength(QLineEdit& field, int longest) {
    QObject::connect(&field, &QLineEdit::textChanged, &field,
                     [&field, longest](const QString& text) {
                         if (text.size() <= longest)
                             return;
                         field.setText(shortened(text, longest));
                         field.setModified(true);
                     });
}

QPixmap figurePixmap(const Figure& figure, const Theme& theme, int side) {
    const double ratio = qApp->devicePixelRatio();
    QPixmap pixmap(QSize(side, side) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawFigure(painter, figure, theme, QPointF(side, side) / 2, side / 1.35);
    return pixmap;
}

PlankLabel::PlankLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setMinimumWidth(1); // a long name must not widen the page
    QFont bold;
    bold.setBold(true);
    setFont(bold);
}

QSize PlankLabel::sizeHint() const {
    const int line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(text()) + 5 * line / 2, line * 7 / 4};
}

void PlankLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    const Woodwork wood(palette(), std::max(1.0, line / 20.0));
    wood.paintPlank(painter, rect());
    for (const double x : {0.55 * line, width() - 0.55 * line})
        wood.paintNail(painter, {x, height() / 2.0 - 1});
    painter.drawText(rect().adjusted(0, 0, 0, -2), Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() - 2 * line));
}

SidePanel::SidePanel(const QString& name) : column_(new QVBoxLayout) {
    constexpr int panelWidth = 290;
    auto* content = new QWidget;
    content->setLayout(column_);
    setWidget(content);
    setWidgetResizable(true);
    setFixedWidth(panelWidth);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(name);
}

void SidePanel::keyPressEvent(QKeyEvent* event) {
    event->ignore(); // arrows are for the cat
}

TableView::TableView(const QColor& headingColour)
    : headingColour_(headingColour), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 8);
    grid_->setVerticalSpacing(2);
}

void TableView::setIcon(int row, QWidget* icon) {
    grid_->addWidget(icon, row, 0);
}

void TableView::present(const QList<QStringList>& rows) {
    for (auto row = static_cast<int>(labels_.size()); row < rows.size(); ++row) {
        QList<QLabel*>& labels = labels_.emplace_back();
        while (labels.size() < rows[row].size()) {
            labels.append(row == 0 ? colouredLabel({}, headingColour_) : plainLabel());
            grid_->addWidget(labels.last(), row, static_cast<int>(labels.size()));
        }
    }
    for (int row = 0; row < labels_.size(); ++row)
        for (int column = 0; column < labels_[row].size(); ++column) {
            labels_[row][column]->setText(rows.value(row).value(column));
            labels_[row][column]->setVisible(row < rows.size());
        }
    setVisible(!rows.isEmpty());
}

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
