#pragma once

#include "core/packs/progress.h"
#include "ui/menus/picture_button.h"

namespace gridchase {

// One level on the level select screen, with what has been won in it.
class LevelTile : public PictureButton {
public:
    LevelTile(const LevelInPack& at, const Theme& theme);

    void present(const Progress& progress, bool isUnderWay);

    QSize minimumSizeHint() const override { return {100, heightForWidth(100)}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLabel(QPainter& painter, QPoint corner, const QString& text,
                    const QColor& colour) const;

    LevelInPack at_;
    QList<Figure> awards_;
    QString best_;
    bool isUnderWay_ = false;
};

} // namespace gridchase
