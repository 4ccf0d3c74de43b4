#pragma once

#include "ui/scene/stage.h"
#include "ui/settings/theme.h"

#include <QAbstractButton>

namespace gridchase {

// A framed button that shows a board.
class PictureButton : public QAbstractButton {
protected:
    static constexpr int padding = 8;

    // The scene is not asked for until the button comes into view.
    PictureButton(const Theme& theme, std::function<Stage()> scene);

    const Theme& theme() const { return theme_; }
    void paintFrame(QPainter& painter) const;
    // As large as fits, in the middle.
    void paintPicture(QPainter& painter, QRect room);
    QFont lettering(int pixelSize, bool isBold = false) const;

    void keyPressEvent(QKeyEvent* event) override;

private:
    const Theme& theme_;
    std::function<Stage()> makeScene_;
    std::optional<Stage> scene_;
    QImage picture_;
};

} // namespace gridchase
