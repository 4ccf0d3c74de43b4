#pragma once

#include "ui/messages/mode_view.h"

#include <QMap>
#include <QWidget>

namespace gridchase {

// Level, score, lives and the rest, to be read at a glance.
class StatusDisplay : public QWidget {
public:
    explicit StatusDisplay(const Theme& theme);

    void present(const QList<StatusReading>& now);
    int wantedWidth();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int iconSide = 32;

    const QPixmap& pixmapOf(Figure::Kind kind);
    int paintReadings(QPainter& painter);
    int paintReading(QPainter& painter, const StatusReading& reading, int left);

    const Theme& theme_;
    QList<StatusReading> readings_;
    QMap<Figure::Kind, QPixmap> icons_;
    std::optional<int> wantedWidth_;
    double shrink_ = 1; // so that everything fits a narrow window
};

} // namespace gridchase
