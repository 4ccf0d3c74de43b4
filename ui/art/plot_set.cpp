#include "ui/art/plot_set.h"

#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr qsizetype mostPlotBytes = qsizetype{24} * 1024 * 1024;
constexpr int smallestDetailedCell = 16;

void drawPlot(PlotEasel& easel, Plot::Kind kind, World world) {
    const auto either = [&](auto backWall, auto furniture) {
        (kind == Plot::Kind::BackWall ? backWall : furniture)(easel);
    };
    switch (world) {
    case World::None: break;
    case World::Kitchen: either(drawKitchenBackWall, drawKitchenFurniture); break;
    case World::Cellar: either(drawCellarBackWall, drawCellarFurniture); break;
    case World::Garden: either(drawGardenBackWall, drawGardenFurniture); break;
    case World::Docks:
        either(drawDocksBackWall, kind == Plot::Kind::Boat ? drawBoat : drawDocksFurniture);
        break;
    case World::Rooftops: either(drawRooftopsBackWall, drawRooftopsFurniture); break;
    }
}

} // namespace

PlotSet::PlotSet(const Theme& theme, World world, Hour hour, int size)
    : theme_(&theme), world_(world), hour_(hour), size_(size), pictures_(mostPlotBytes) {}

PlotPicture PlotSet::at(const Plot& plot) {
    constexpr int base = 16; // more than any of the parts
    int key = static_cast<int>(plot.kind);
    for (const int part : {plot.cells.width(), plot.cells.height(), plot.variant})
        key = key * base + part;
    if (const PlotPicture* known = pictures_.object(key))
        return *known;
    PlotPicture picture = paint(plot);
    pictures_.insert(key, new PlotPicture(picture), picture.image.sizeInBytes());
    return picture;
}

PlotPicture PlotSet::paint(const Plot& plot) const {
    const int headroom = static_cast<int>(size_ * plotHeadroom);
    PlotPicture picture{
        {plot.cells.size() * size_ + QSize(0, headroom), QImage::Format_ARGB32_Premultiplied},
        {0, -headroom}};
    picture.image.fill(Qt::transparent);
    QPainter painter(&picture.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, headroom);
    painter.scale(size_, size_);
    const WorldPalette palette = theme_->paletteIn(world_);
    PlotEasel easel{{painter, *theme_},
                    palette,
                    picture.lights,
                    plot.cells.width(),
                    plot.cells.height(),
                    plot.variant,
                    size_ >= smallestDetailedCell,
                    hour_};
    drawPlot(easel, plot.kind, world_);
    painter.end();
    if (hour_ == Hour::Night)
        shadeForNight(picture.image, palette);
    return picture;
}

} // namespace gridchase
