#pragma once

#include "core/packs/progress.h"
#include "ui/menus/picture_button.h"

namespace gridchase {

// One level on the map: a signpost with what has been won in it, on a numbered stone.
class LevelTile : public PictureButton {
public:
    // The trail runs through it to the right, or with `isLeftward` to the left.
    LevelTile(const LevelInPack& at, bool isLeftward, const Theme& theme);

    // The height of the stone's middle over the tile's bottom, before the page's scale.
    static constexpr int stoneHeight = 19;

    void present(const Progress& progress, bool isUnderWay, bool hasCat);
    bool hasCat() const { return hasCat_; }
    bool isWon() const { return isWon_; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAwards(QPainter& painter, QRect line) const;
    void paintStone(QPainter& painter, int signBottom) const;

    LevelInPack at_;
    bool isLeftward_;
    QList<Figure> awards_;
    QString best_;
    QString shortBest_;
    bool isUnderWay_ = false;
    bool isWon_ = false;
    bool hasCat_ = false;
};

} // namespace gridchase
