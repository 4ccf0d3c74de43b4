#include "ui/art/terrain.h"

#include "ui/art/tile_drawings.h"
#include "ui/art/wall_shape.h"

namespace gridchase {
namespace {

// The place whose look this theme gives to a board set in that one.
Place shownPlace(const Theme& theme, Place place) {
    return theme.places.contains(place) ? place : Place::Nowhere;
}

PlacePalette terrainPaletteOf(const Theme& theme, Place place) {
    return theme.places.value(place, {.floor = theme.floor,
                                      .floorAlt = theme.floorAlt,
                                      .seam = theme.shadow,
                                      .wallTop = theme.wallTop,
                                      .wallRim = theme.wallRim,
                                      .wallSide = theme.wallSide,
                                      .trim = theme.wallRim,
                                      .water = theme.water});
}

// All there is to see of a tiny cell.
QColor plainColourOf(const TileKind& kind, const Theme& theme, const PlacePalette& palette) {
    switch (kind.tile) {
    case Tile::Wall: return palette.wallTop;
    case Tile::Prop: return mixed(palette.wallTop, palette.wallRim, 0.5);
    case Tile::Water: return palette.water;
    case Tile::Flap: return mixed(palette.wallTop, theme.cat, 0.6);
    case Tile::Gap: return mixed(palette.wallTop, palette.floor, 0.5);
    default: return kind.way ? mixed(palette.floor, theme.wood, 0.6) : palette.floor;
    }
}

// Lays the drawings of one tile over each other.
class TilePainter {
public:
    TilePainter(const TileSpec& spec, const Theme& theme, Place place, int size)
        : spec_(spec), theme_(theme), palette_(terrainPaletteOf(theme, place)), place_(place),
          size_(size) {}

    QImage paint() const {
        QImage image(size_, size_, QImage::Format_RGB32);
        if (theme_.blocks) {
            QPainter painter(&image);
            paintBlockTile(painter, spec_, theme_, size_);
            return image;
        }
        if (spec_.isRim)
            image.fill(theme_.backdrop);
        else
            drawOn(image, drawGround);
        if (spec_.walls != 0 || isWalling(spec_.tile))
            paintWalls(image);
        if (spec_.tile == Tile::Prop)
            drawOn(image, drawObstacle);
        else if (spec_.tile == Tile::Flap)
            drawOn(image, drawFlap);
        else if (spec_.tile == Tile::Gap)
            drawOn(image, drawGap);
        return image;
    }

private:
    using TileDrawing = void (*)(TileEasel&);

    int pixels(double share) const { return std::max(1, qRound(size_ * share)); }

    static void drawGround(TileEasel& easel) {
        if (easel.spec.isWet)
            drawWater(easel);
        else
            drawFloor(easel);
        if (const std::optional<Direction> way = kindOf(easel.spec.tile).way)
            drawGangway(easel, *way);
    }

    void drawOn(QImage& image, TileDrawing drawing) const {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size_, size_);
        painter.translate(0.5, 0.5);
        TileEasel easel{{painter, theme_}, spec_, place_, palette_};
        drawing(easel);
    }

    // Beside a wall, only the corner of a diagonal joint can show, and plain colour will do.
    QBrush patternOf(TileDrawing drawing, const QColor& plain) const {
        if (!isWalling(spec_.tile))
            return plain;
        QImage pattern(size_, size_, QImage::Format_RGB32);
        drawOn(pattern, drawing);
        return pattern;
    }

    // It is opaque, so that it gets no darker where the shadows of two walls overlap.
    QBrush shadowOver(QImage ground, QPoint shift) const {
        if (place_ == Place::Nowhere && !spec_.isWet && !kindOf(spec_.tile).way)
            return theme_.shadow;
        QPainter(&ground).fillRect(ground.rect(),
                                   QColor(16, 10, 36, palette_.floor.lightness() < 128 ? 90 : 42));
        QBrush brush(ground);
        brush.setTransform(QTransform::fromTranslate(-shift.x(), -shift.y()));
        return brush;
    }

    void paintWalls(QImage& image) const {
        const WallShape walls(spec_, size_);
        const QPoint shift(pixels(0.1), pixels(0.14));
        const QBrush shadow = shadowOver(image, shift);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(shift);
        walls.fill(painter, shadow);
        painter.resetTransform();
        if (place_ == Place::Nowhere) {
            walls.fill(painter, palette_.wallSide);
            walls.fill(painter, palette_.wallRim, {0, 0, 0, pixels(0.22)});
            walls.fill(painter, palette_.wallTop, {0, pixels(0.06), 0, pixels(0.22)});
            return;
        }
        const QMargins edge = QMargins() + pixels(0.035);
        const QMargins top(edge.left(), edge.top(), edge.right(), pixels(wallFrontHeight));
        const int rim = pixels(place_ == Place::Rooftops ? 0.1 : 0.05); // a parapet has a coping
        walls.fill(painter, mixed(palette_.wallSide, theme_.outline, 0.65));
        walls.fill(painter, patternOf(drawWallFront, palette_.wallSide), edge);
        if (place_ == Place::Garden) { // leaves have no rim
            walls.fill(painter, patternOf(drawWallTop, palette_.wallTop), top);
            return;
        }
        walls.fill(painter, palette_.wallRim, top);
        walls.fill(painter, patternOf(drawWallTop, palette_.wallTop), top + rim);
    }

    TileSpec spec_;
    const Theme& theme_;
    PlacePalette palette_;
    Place place_;
    int size_;
};

} // namespace

QImage TerrainPainter::paintPlain(const Grid& grid, QRect part) const {
    QImage image(part.size(), QImage::Format_RGB32);
    const PlacePalette palette = terrainPaletteOf(*theme_, place_);
    std::array<QRgb, 128> colours{}; // by letter
    for (const TileKind& kind : tileKinds)
        colours[static_cast<std::size_t>(kind.tile)] = plainColourOf(kind, *theme_, palette).rgb();
    const auto cellOf = [&](int pixel) { return static_cast<int>((pixel + 0.5) / cellSize_); };
    for (int y = 0; y < part.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < part.width(); ++x)
            row[x] = colours[static_cast<std::size_t>(
                grid.at({cellOf(part.x() + x), cellOf(part.y() + y)}))];
    }
    return image;
}

QImage TerrainPainter::paint(const Grid& grid, QRect part) {
    if (cellSize_ < smallestTile)
        return paintPlain(grid, part);
    QImage image(part.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    const int size = static_cast<int>(cellSize_);
    const Place place = shownPlace(*theme_, place_);
    for (int y = part.top() / size; y <= part.bottom() / size; ++y)
        for (int x = part.left() / size; x <= part.right() / size; ++x) {
            const TileSpec spec = tileSpecAt(grid, {x, y}, place);
            QImage& tile = tiles_[spec.key()];
            if (tile.isNull())
                tile = TilePainter(spec, *theme_, place, size).paint();
            painter.drawImage(QPoint(x, y) * size - part.topLeft(), tile);
        }
    return image;
}

} // namespace gridchase
