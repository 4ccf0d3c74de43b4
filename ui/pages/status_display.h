#pragma once

#include "core/model/options.h"
#include "ui/messages/mode_view.h"
#include "ui/scene/background_job.h"

#include <QMap>
#include <QToolButton>
#include <QWidget>

namespace gridchase {

// Level, score, lives and the rest, to be read at a glance, each on a plank.
class StatusDisplay : public QWidget {
public:
    explicit StatusDisplay(const Theme& theme);

    void present(const QList<StatusReading>& now);
    int wantedWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int iconSide = 32;

    const QPixmap& pixmapOf(const StatusReading& reading);
    const QPixmap& plankOf(int width);
    QFont lettering(int pixelSize, bool isBold) const;
    int widthOf(const StatusReading& reading) const;
    void paintBadge(QPainter& painter, const StatusReading& reading) const;
    void paintReading(QPainter& painter, const StatusReading& reading);

    const Theme& theme_;
    QList<StatusReading> readings_;
    QMap<std::uint64_t, QPixmap> icons_; // by the figure's key
    QMap<int, QPixmap> planks_;          // by width
    QList<int> widths_;                  // of the readings
};

// Shows the game code, cut short to the room that is left for it, and copies it.
class CodeButton : public QToolButton {
public:
    CodeButton(QAction* copy, std::function<int()> room);

    // A code holds a digest of the whole map, which each edit changes and which can take long.
    void present(const Options& options, bool takesLong);

private:
    void showCode();

    std::function<int()> room_;
    std::optional<Options> options_;
    QString code_;
    BackgroundJob job_;
};

} // namespace gridchase
