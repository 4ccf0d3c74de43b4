#pragma once

#include "core/packs/progress.h"
#include "ui/settings/theme.h"

#include <QLocale>
#include <QWidget>

class QToolButton;

namespace gridchase {

// One month on a wooden sign, with the medal of each day, and the streak.
class MedalCalendar : public QWidget {
public:
    MedalCalendar(const Theme& theme, const QLocale& language, QWidget* parent);

    // Turns to the month of today.
    void present(const Progress& progress, QDate today);
    QToolButton* earlierButton() const { return earlier_; }
    QToolButton* laterButton() const { return later_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* addButton(const QString& sign, const QString& name, int months);
    void showMonth(QDate first);
    QString monthTitle() const;
    // Empty for a day without a run.
    QString resultOn(QDate day) const;

    QRect paper() const;
    int lineHeight() const;
    // Row 0 has the names of the days.
    QRectF cellAt(int column, int row) const;
    QRectF cellOf(QDate day) const;
    void paintDay(QPainter& painter, QDate day) const;

    const Theme& theme_;
    QLocale language_;
    QToolButton* earlier_;
    QToolButton* later_;
    QMap<QDate, DayRecord> days_;
    int streak_ = 0;
    QDate today_;
    QDate month_; // its first day
};

} // namespace gridchase
