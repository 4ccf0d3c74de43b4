#include "ui/scene/heat_layer.h"

namespace gridchase {
namespace {

constexpr float noRoute = -1;

// For each whole length, its colour. Bands show the shape of the field better than a blend, and far
// ones are wider, so that they can still be seen with the whole map in view.
std::vector<QRgb> heatColours(int longest) {
    constexpr int narrowestBand = 3;
    constexpr int lengthPerWidth = 10;
    constexpr QColor nearest(0xff, 0x4a, 0x2e);
    constexpr QColor furthest(0x3d, 0x8b, 0xff);
    std::vector<QRgb> colours;
    for (int start = 0, band = 0; start <= longest; ++band) {
        const double share = 1.0 * start / std::max(1, longest);
        const double opacity = (band % 2 == 0 ? 0.6 : 0.5) - 0.2 * share;
        start += std::max(narrowestBand, start / lengthPerWidth);
        colours.resize(start, qPremultiply(faded(mixed(nearest, furthest, share), opacity).rgba()));
    }
    return colours;
}

} // namespace

HeatLayer::HeatLayer(const Scenery& scenery)
    : Layer(scenery), heat_(measure, [&scenery] { scenery.onLateReply(); }) {}

HeatLayer::Heat HeatLayer::measure(const Question& question, RouteCache& routes) {
    const Grid& grid = question.grid;
    DistanceField& field = routes.to(grid, question.cat);
    Heat heat{QImage(grid.width(), grid.height(), QImage::Format_ARGB32_Premultiplied), {}};
    heat.lengths.reserve(grid.size().area());
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x)
            heat.lengths.append(static_cast<float>(field.lengthFrom({x, y}).value_or(noRoute)));

    const std::vector<QRgb> colours = heatColours(static_cast<int>(std::ranges::max(heat.lengths)));
    std::ranges::transform(
        heat.lengths, reinterpret_cast<QRgb*>(heat.colours.bits()),
        [&](float length) { return length < 0 ? 0 : colours[static_cast<std::size_t>(length)]; });
    return heat;
}

QRegion HeatLayer::refresh() {
    const Grid& grid = state().grid;
    const QImage& shown = heat_.reply().colours;
    const bool isOn = stage().overlays.testFlag(Overlay::Heat) && stage().hasCat;
    if (!isOn || (!shown.isNull() && shown.size() != QSize(grid.width(), grid.height())))
        heat_.forget();
    if (isOn)
        heat_.ask({grid, state().cat.cell}, scenery().worksInBackground());
    return heat_.takeNews() ? scenery().view : QRegion();
}

void HeatLayer::drawNumbers(QPainter& painter, QRect cells) const {
    constexpr float longestWithDecimal = 100;
    constexpr double shareOfCell = 0.3;
    const Heat& heat = heat_.reply();
    painter.setFont(
        scenery().font(camera().cellSize() * shareOfCell / scenery().pixelRatio, false));
    painter.setPen(theme().text);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (const float length = heat.lengths[y * heat.colours.width() + x]; length >= 0)
                painter.drawText(camera().rectOf({x, y}), Qt::AlignCenter,
                                 QString::number(length, 'f', length < longestWithDecimal ? 1 : 0));
}

void HeatLayer::draw(QPainter& painter, QRect exposed) {
    constexpr double smallestNumberedCell = 32;
    const QImage& colours = heat_.reply().colours;
    const QRect cells = camera().cellsIn(scenery().view) & colours.rect();
    if (cells.isEmpty())
        return;
    painter.drawImage(camera().rectOf({cells.left(), cells.top()}) |
                          camera().rectOf({cells.right(), cells.bottom()}),
                      colours, cells);
    if (camera().cellSize() >= scenery().scaled(smallestNumberedCell))
        drawNumbers(painter, camera().cellsIn(exposed) & cells);
}

} // namespace gridchase
