#pragma once

#include "ui/scene/stage.h"
#include "ui/settings/woodwork.h"

#include <QAbstractButton>

namespace gridchase {

// A wooden sign that shows a board.
class PictureButton : public QAbstractButton {
protected:
    // The scene is not asked for until the button comes into view.
    PictureButton(const Theme& theme, std::function<Stage()> scene);

    const Theme& theme() const { return theme_; }
    Woodwork woodwork() const;
    Woodwork::Finish finish() const;
    // A length given before the page's scale.
    int scaled(double length) const;
    // The sign and the ring around it fill this rectangle.
    void paintSign(QPainter& painter, QRect outer) const;
    QRect paperIn(QRect outer) const;
    // As large as fits, in the middle.
    void paintPicture(QPainter& painter, QRect room);
    // In smaller letters if it is too long, and cut short if it still is.
    void paintLine(QPainter& painter, QRect line, const QString& words, QFont font,
                   Qt::Alignment alignment = Qt::AlignHCenter) const;

    void keyPressEvent(QKeyEvent* event) override;

private:
    const Theme& theme_;
    std::function<Stage()> makeScene_;
    std::optional<Stage> scene_;
    QImage picture_;
};

} // namespace gridchase
