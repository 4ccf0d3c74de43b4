#include "ui/art/terrain.h"
#include "ui/art/tile_drawings.h"

#include <QPainter>

namespace gridchase {
namespace {

// All there is to see of a tiny cell.
QColor plainColourOf(const TileKind& kind, const Theme& theme, const WorldPalette& palette) {
    if (isMud(kind.tile))
        return mudColour(kind.tile, palette.floor);
    switch (kind.tile) {
    case Tile::Wall: return palette.wallTop;
    case Tile::Prop: return mixed(palette.wallTop, palette.wallRim, 0.5);
    case Tile::Water: return palette.water;
    case Tile::Flap: return mixed(palette.wallTop, theme.cat, 0.6);
    case Tile::Gap: return mixed(palette.wallTop, palette.floor, 0.5);
    default: return kind.way ? mixed(palette.floor, theme.wood, 0.6) : palette.floor;
    }
}

// As one shape, so that it gets no darker where two shadows overlap.
QPainterPath shadowsOf(const QList<Plot>& plots, QPointF cast) {
    QPainterPath shadows;
    shadows.setFillRule(Qt::WindingFill);
    for (const Plot& plot : plots) {
        if (plot.kind != Plot::Kind::Furniture)
            continue;
        const QRectF foot = plot.cells;
        const double near = cast.x() > 0 ? foot.left() : foot.right();
        const double far = cast.x() > 0 ? foot.right() : foot.left();
        shadows.addPolygon(QPolygonF({{near, foot.top()},
                                      {far, foot.top()},
                                      QPointF(far, foot.top()) + cast,
                                      QPointF(far, foot.bottom()) + cast,
                                      QPointF(near, foot.bottom()) + cast,
                                      {near, foot.bottom()}}));
        shadows.closeSubpath();
    }
    return shadows;
}

} // namespace

TerrainPainter::TerrainPainter(const Theme& theme, double cellSize, World world,
                               const Lighting& lighting)
    : theme_(&theme), cellSize_(cellSize), world_(shownIn(theme, world)),
      lighting_(world_ == World::None ? Lighting() : lighting),
      tiles_(theme, world_, hour(), static_cast<int>(cellSize)),
      plots_(theme, world_, hour(), static_cast<int>(cellSize)) {}

QRect TerrainPainter::affectedBy(QRect changed) const {
    if (world_ == World::None || cellSize_ < smallestTile)
        return changed.adjusted(-1, -1, 1, 1);
    return WallPlan::affectedBy(changed) + (QMargins() + lightReach);
}

QImage TerrainPainter::paintPlain(const Grid& grid, QRect part) const {
    QImage image(part.size(), QImage::Format_RGB32);
    const WorldPalette palette = theme_->paletteIn(world_);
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
    const int size = static_cast<int>(cellSize_);
    const QRect cells(QPoint(part.left() / size, part.top() / size),
                      QPoint(part.right() / size, part.bottom() / size));
    const QRect nearby = cells + (QMargins() + lightReach);
    const WallPlan plan = world_ == World::None ? WallPlan() : WallPlan(grid, world_, nearby);

    QImage image(part.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            painter.drawImage(QPoint(x, y) * size - part.topLeft(), tiles_.at(grid, plan, {x, y}));
    painter.end();
    if (world_ != World::None) {
        QList<Plot> plots = plan.plots();
        plots.removeIf([&](const Plot& plot) { return !plot.cells.intersects(nearby); });
        paintPlots(image, plots, part);
    }
    return image;
}

void TerrainPainter::paintPlots(QImage& image, const QList<Plot>& plots, QRect part) {
    const int size = static_cast<int>(cellSize_);
    const QTransform fromCells = QTransform::fromTranslate(-part.x(), -part.y()).scale(size, size);
    const bool isDark = theme_->paletteIn(world_).isDark();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(fromCells.map(shadowsOf(plots, shadowOffsetIn(world_))),
                     QColor(30, 14, 60, isDark ? 90 : 48));

    LightMap light(world_, hour(), part, size);
    QList<std::pair<QList<LitShape>, QPoint>> sources;
    for (const Plot& plot : plots) {
        const PlotPicture picture = plots_.at(plot);
        const QPoint corner = plot.cells.topLeft();
        painter.drawImage(corner * size + picture.offset - part.topLeft(), picture.image);
        light.add(picture.lights.cast, corner);
        sources.append({picture.lights.sources, corner});
    }
    for (const Cell lamp : std::as_const(lighting_.lamps))
        light.add({larderLight()}, QPointF(lamp.x + 0.5, lamp.y + 0.5));
    light.applyTo(image, isDark);
    painter.setTransform(fromCells);
    for (const auto& [shapes, corner] : std::as_const(sources))
        fillShapes(painter, shapes, corner);
}

} // namespace gridchase
