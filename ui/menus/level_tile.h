#pragma once

#include "core/packs/progress.h"
#include "ui/menus/picture_button.h"

namespace gridchase {

// One level or puzzle on the map of levels, with what has been won in it.
class LevelTile : public PictureButton {
public:
    // `number` counts from 1, in Roundup or in the book.
    LevelTile(const Options& options, int number, const Theme& theme);

    void present(const Progress& progress, std::optional<int> underWay);

    QSize minimumSizeHint() const override { return {100, heightForWidth(100)}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void presentPage(const BookPage& page, const Progress& progress);
    void presentLevel(const Progress& progress);
    void paintRibbon(QPainter& painter) const;

    int number_;
    const BookPage* page_; // null in Roundup
    QList<Figure> awards_;
    QString note_;
    bool isUnderWay_ = false;
};

} // namespace gridchase
