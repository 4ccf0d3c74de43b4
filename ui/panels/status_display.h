#pragma once

#include "ui/panels/readings.h"

#include <QWidget>

namespace gridchase {

// Level, score, lives and the rest, to be read at a glance.
class StatusDisplay : public QWidget {
public:
    explicit StatusDisplay(const Theme& theme);

    void present(const QList<StatusReading>& now);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int paintReading(QPainter& painter, const StatusReading& reading, int left) const;

    const Theme& theme_;
    QList<StatusReading> readings_;
};

} // namespace gridchase
