#pragma once

#include "ui/art/figure.h"
#include "ui/play/context.h"

#include <QWidget>

namespace gridchase {

// Level, score, lives and the rest, to be read at a glance.
class StatusDisplay : public QWidget {
public:
    explicit StatusDisplay(const Context& context);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Reading {
        QString label;
        QString value;
        std::optional<Figure::Kind> icon;
        int full = 1;  // icons in a row
        int empty = 0; // faint ones after them
        bool isUrgent = false;

        bool operator==(const Reading&) const = default;

        bool isBadge() const { return value.isEmpty() && !icon; }
    };

    QList<Reading> readings() const;
    int paintReading(QPainter& painter, const Reading& reading, int left) const;

    const Context& context_;
    QList<Reading> readings_;
};

} // namespace gridchase
