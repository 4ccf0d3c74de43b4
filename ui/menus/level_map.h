#pragma once

#include "core/packs/level_pack.h"
#include "ui/menus/level_tile.h"

#include <QCache>

class QLabel;

namespace gridchase {

// The levels of a pack along a trail of paw prints. Each row is a view of one world. The trail
// crosses it, climbs down a ladder, and crosses the next row the other way.
class LevelMap : public QWidget {
public:
    LevelMap(const LevelPack& pack, const Theme& theme);

    const QList<LevelTile*>& tiles() const { return tiles_; }
    // Sets its own height and the places of the tiles. A few rows grow to fill the view.
    void arrange(QSize view);
    // The whole row that this tile stands in.
    QRect rowAround(const LevelTile& tile) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        World world;
        QLabel* heading; // null unless a section begins here
        QList<LevelTile*> tiles;
    };

    static bool runsLeftward(int row) { return row % 2 == 1; }
    QRect rectOf(int row) const;
    double trailHeightIn(int row) const;
    double ladderAfter(int row) const;
    const QPixmap& viewOf(int row);
    void paintTrail(QPainter& painter, int row) const;
    void paintLadder(QPainter& painter, int row) const;

    const Theme& theme_;
    int columns_;
    QList<Row> rows_;
    QList<LevelTile*> tiles_;
    int rowHeight_ = 1;
    double horizon_ = 1; // in each row
    int margin_ = 0;
    QCache<int, QPixmap> views_; // by row; a pack may have dozens
};

} // namespace gridchase
