#include "ui/menus/medal_calendar.h"

#include "ui/menus/fact_sign.h"
#include "ui/menus/lettering.h"
#include "ui/messages/pack_messages.h"
#include "ui/settings/woodwork.h"

#include <QHelpEvent>
#include <QToolButton>
#include <QToolTip>

namespace gridchase {
namespace {

constexpr int daysInWeek = 7;
constexpr int calendarRows = 7; // six weeks under the names of the days

QDate firstOfMonth(QDate day) {
    return day.addDays(1 - day.day());
}

int columnOfWeekday(int weekday) {
    return (weekday - QLocale::system().firstDayOfWeek() + daysInWeek) % daysInWeek;
}

} // namespace

MedalCalendar::MedalCalendar(const Theme& theme, const QLocale& language, QWidget* parent)
    : QWidget(parent), theme_(theme), language_(language),
      earlier_(addButton(QStringLiteral("«"), Text::tr("Previous month"), -1)),
      later_(addButton(QStringLiteral("»"), Text::tr("Next month"), 1)) {
    setObjectName("calendar");
    setAccessibleName(Text::tr("Calendar"));
}

QToolButton* MedalCalendar::addButton(const QString& sign, const QString& name, int months) {
    auto* button = new QToolButton(this);
    button->setText(sign);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFocusPolicy(Qt::StrongFocus);
    connect(button, &QToolButton::clicked, this,
            [this, months] { showMonth(month_.addMonths(months)); });
    return button;
}

void MedalCalendar::present(const Progress& progress, QDate today) {
    days_ = progress.days;
    streak_ = streakOn(progress, today);
    today_ = today;
    showMonth(firstOfMonth(today));
}

void MedalCalendar::showMonth(QDate first) {
    month_ = std::min(first, firstOfMonth(today_));
    QStringList lines{monthTitle(), streakText(streak_)};
    for (QDate day = month_; day.month() == month_.month(); day = day.addDays(1))
        if (days_.contains(day))
            lines.append(resultOn(day));
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

QString MedalCalendar::monthTitle() const {
    return language_.standaloneMonthName(month_.month()) + u' ' + QString::number(month_.year());
}

QString MedalCalendar::resultOn(QDate day) const {
    if (!days_.contains(day))
        return {};
    return QStringList{day.toString(Qt::ISODate), medalTitle(days_[day].medal),
                       Text::tr("Score: %1").arg(days_[day].points)}
        .join(QStringLiteral(" · "));
}

QRect MedalCalendar::paper() const {
    return rect() - QMargins(15, 15, 15, 16) * scaleOf(*this);
}

int MedalCalendar::lineHeight() const {
    return qRound(27 * scaleOf(*this));
}

QRectF MedalCalendar::cellAt(int column, int row) const {
    const QRectF room = paper() - QMargins(0, lineHeight(), 0, lineHeight());
    const QSizeF cell(room.width() / daysInWeek, room.height() / calendarRows);
    return {room.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell};
}

QRectF MedalCalendar::cellOf(QDate day) const {
    const int place = columnOfWeekday(month_.dayOfWeek()) + day.day() - 1;
    return cellAt(place % daysInWeek, 1 + place / daysInWeek);
}

bool MedalCalendar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        const int side = lineHeight();
        earlier_->setGeometry(paper().left(), paper().top(), side, side);
        later_->setGeometry(paper().right() - side, paper().top(), side, side);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        for (QDate day = month_; day.month() == month_.month(); day = day.addDays(1))
            if (cellOf(day).contains(help->pos()))
                QToolTip::showText(help->globalPos(), resultOn(day), this, cellOf(day).toRect());
        return true;
    }
    return QWidget::event(event);
}

void MedalCalendar::paintDay(QPainter& painter, QDate day) const {
    const QRectF cell = cellOf(day) - (QMarginsF() + 1.5);
    const Medal medal = days_.value(day).medal;
    painter.setPen(day == today_ ? QPen(theme_.accent, 2 * scaleOf(*this)) : QPen(Qt::NoPen));
    painter.setBrush(medal != Medal::None ? faded(theme_.gold, 0.25)
                                          : faded(theme_.muted, day > today_ ? 0.04 : 0.12));
    painter.drawRoundedRect(cell, 4, 4);
    if (days_.contains(day))
        drawFigure(painter, figureOf(medal), theme_, cell.center() + QPointF(cell.width() / 7, 0),
                   std::min(cell.width() * 0.8, cell.height() * 0.9));
    painter.setPen(day > today_ ? theme_.muted : theme_.text);
    painter.setFont(letteringOf(*this, 10, day == today_));
    painter.drawText(cell.adjusted(3, 1, 0, 0), QString::number(day.day()));
}

void MedalCalendar::paintEvent(QPaintEvent* /*event*/) {
    const double scale = scaleOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Woodwork(theme_, scale).paintSign(painter, rect() - (QMargins() + qRound(4 * scale)));
    const QRect heading(paper().topLeft(), QSize(paper().width(), lineHeight()));
    painter.setPen(theme_.text);
    painter.setFont(letteringOf(*this, 15, true));
    paintWrapped(painter, heading - QMargins(lineHeight(), 0, lineHeight(), 0), monthTitle());
    painter.setPen(streak_ > 0 ? theme_.accent : theme_.muted);
    painter.setFont(letteringOf(*this, 14, streak_ > 0));
    paintWrapped(painter, heading.translated(0, paper().height() - lineHeight()),
                 streak_ > 0 ? Text::tr("Days in a row with a medal: %1").arg(streak_)
                             : Text::tr("Win a medal to start a streak."));
    painter.setPen(theme_.muted);
    painter.setFont(letteringOf(*this, 11));
    for (int weekday = 1; weekday <= daysInWeek; ++weekday)
        painter.drawText(cellAt(columnOfWeekday(weekday), 0), Qt::AlignCenter,
                         language_.standaloneDayName(weekday, QLocale::ShortFormat));
    for (QDate day = month_; day.isValid() && day.month() == month_.month(); day = day.addDays(1))
        paintDay(painter, day);
}

} // namespace gridchase
