#include "ui/art/tile_set.h"

#include "ui/art/tile_drawings.h"
#include "ui/art/wall_shape.h"

namespace gridchase {
namespace {

void drawTileGround(TileEasel& easel) {
    if (easel.spec.isWet)
        drawWater(easel);
    else
        drawFloor(easel);
    if (isMud(easel.spec.tile))
        drawMud(easel);
    if (const std::optional<Direction> way = kindOf(easel.spec.tile).way)
        drawGangway(easel, *way);
}

// As a share of the cell. Leaves have none, and a parapet has a broad coping.
double wallRimWidthIn(World world) {
    switch (world) {
    case World::Garden: return 0;
    case World::Rooftops: return 0.07;
    default: return 0.05;
    }
}

} // namespace

TileSet::TileSet(const Theme& theme, World world, Hour hour, int size)
    : theme_(&theme), world_(world), hour_(hour), palette_(paletteAt(hour, theme, world)),
      size_(size) {}

const QImage& TileSet::at(const Grid& grid, const WallPlan& plan, Cell cell) {
    const TileSpec spec = tileSpecAt(grid, plan, cell, world_);
    QImage& tile = tiles_[spec.key()];
    if (tile.isNull())
        tile = paint(spec);
    return tile;
}

QImage TileSet::paint(const TileSpec& spec) {
    QImage image(size_, size_, QImage::Format_RGB32);
    if (theme_->blocks) {
        QPainter painter(&image);
        paintBlockTile(painter, spec, *theme_, size_);
        return image;
    }
    if (spec.isRim)
        image.fill(world_ == World::None ? theme_->backdrop : theme_->outline);
    else
        image = surface(grounds_, spec, drawTileGround);
    if (spec.walls != 0 || isWalling(spec.tile))
        paintWalls(image, spec);
    if (spec.tile == Tile::Prop)
        paintObstacle(image, spec);
    else if (spec.tile == Tile::Flap)
        drawOn(image, spec, drawFlap);
    else if (spec.tile == Tile::Gap)
        drawOn(image, spec, drawGap);
    return image;
}

void TileSet::paintWalls(QImage& image, const TileSpec& spec) {
    const WallShape walls(spec, size_);
    const QPoint shift(pixels(0.1), pixels(0.14));
    const QBrush shadow = shadowOver(image, spec, shift);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(shift);
    walls.fill(painter, shadow);
    painter.resetTransform();
    if (world_ == World::None) {
        walls.fill(painter, palette_.wallSide);
        walls.fill(painter, palette_.wallRim, {0, 0, 0, pixels(0.22)});
        walls.fill(painter, palette_.wallTop, {0, pixels(0.06), 0, pixels(0.22)});
        return;
    }
    const QMargins edge = QMargins() + pixels(0.035);
    QMargins top(edge.left(), edge.top(), edge.right(), pixels(wallFrontHeight));
    walls.fill(painter, mixed(palette_.wallSide, theme_->outline, 0.65));
    // Beside a wall only a diagonal joint shows, and a pattern of fronts would not fit it.
    const bool isWall = isWalling(spec.tile);
    TileSpec pattern = spec;
    if (world_ == World::Garden) // leaves are slow to draw, and the same in every cell
        pattern = {.tile = Tile::Wall, .ornament = spec.ornament};
    walls.fill(painter,
               isWall ? QBrush(surface(wallFronts_, pattern, drawWallFront)) : palette_.wallSide,
               edge);
    if (const double rim = wallRimWidthIn(world_); rim > 0) {
        walls.fill(painter, palette_.wallRim, top);
        top += pixels(rim);
    }
    walls.fill(painter,
               isWall ? QBrush(surface(wallTops_, pattern, drawWallTop)) : palette_.wallTop, top);
}

void TileSet::paintObstacle(QImage& image, const TileSpec& spec) const {
    if (hour_ == Hour::Day) {
        drawOn(image, spec, drawObstacle);
        return;
    }
    QImage obstacle(image.size(), QImage::Format_ARGB32_Premultiplied);
    obstacle.fill(Qt::transparent);
    drawOn(obstacle, spec, drawObstacle);
    shadeForNight(obstacle, theme_->paletteIn(world_));
    QPainter(&image).drawImage(0, 0, obstacle);
}

void TileSet::drawOn(QImage& image, const TileSpec& spec, Drawing drawing) const {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size_, size_);
    painter.translate(0.5, 0.5);
    TileEasel easel{{painter, *theme_}, spec, world_, palette_};
    drawing(easel);
}

// A drawing that fills the cell, and is the same whatever walls stand around.
QImage TileSet::surface(Images& cache, TileSpec spec, Drawing drawing) const {
    spec.walls = 0;
    spec.isRim = false;
    QImage& image = cache[spec.key()];
    if (image.isNull()) {
        image = QImage(size_, size_, QImage::Format_RGB32);
        drawOn(image, spec, drawing);
    }
    return image;
}

// It is opaque, so that it gets no darker where the shadows of two walls overlap.
QBrush TileSet::shadowOver(QImage ground, const TileSpec& spec, QPoint shift) const {
    if (world_ == World::None && !spec.isWet && !isMud(spec.tile) && !kindOf(spec.tile).way)
        return theme_->shadow;
    QPainter(&ground).fillRect(ground.rect(), QColor(16, 10, 36, palette_.isDark() ? 90 : 42));
    QBrush brush(ground);
    brush.setTransform(QTransform::fromTranslate(-shift.x(), -shift.y()));
    return brush;
}

} // namespace gridchase
