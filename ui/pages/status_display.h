#pragma once

#include "core/model/options.h"
#include "ui/messages/mode_view.h"
#include "ui/scene/background_job.h"

#include <QMap>
#include <QToolButton>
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
