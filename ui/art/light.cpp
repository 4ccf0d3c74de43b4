#include "ui/art/light.h"

#include "ui/art/wall_plan.h"
#include "ui/settings/theme.h"

namespace gridchase {
namespace {

// Light is kept as a colour in which this level changes nothing, so that it can brighten too.
constexpr int neutralLight = 128;
constexpr int smallestDappledCell = 16;

constexpr QRgb lampLight = 0xa08c64;
constexpr QRgb sunLight = 0xa0957a;
constexpr QRgb eveningLight = 0x988064;
constexpr QRgb moonLight = 0x7a808e;
constexpr QRgb nightLight = 0x4f5877;
constexpr QRgb fullMoonLight = 0x66738e;
constexpr QRgb nightLampLight = 0x8c7658;
constexpr QRgb leafShade = 0x586c6e;

QColor ambientLightIn(World world) {
    switch (world) {
    case World::Kitchen: return 0x7c7a79;
    case World::Cellar: return 0x625f6e;
    case World::Garden: return 0x7e7f79;
    case World::Docks: return 0x7d7274;
    case World::Rooftops: return 0x5b5f7a;
    case World::None: break;
    }
    return {neutralLight, neutralLight, neutralLight};
}

LitShape roundLight(QPointF centre, double radius, const QColor& colour, double strength) {
    QRadialGradient gradient(centre, radius);
    gradient.setStops({{0, faded(colour, strength)},
                       {0.35, faded(colour, strength * 0.78)},
                       {0.7, faded(colour, strength * 0.25)},
                       {1, faded(colour, 0)}});
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return {path, gradient};
}

// The shade of a branch, with sun between its leaves.
QList<LitShape> dapples(Cell seed) {
    constexpr int leaves = 26;
    QList<LitShape> shapes{roundLight({2, 1.5}, 3, sunLight, 0.35)};
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const auto along = [&](int axis) {
            return scatterOf({seed.x * leaves + leaf, seed.y * 3 + axis}, 100) / 100.0;
        };
        const QPointF at = QLineF::fromPolar(2.3 * std::sqrt(along(0)), 360 * along(1)).p2();
        const double size = 0.16 + 0.42 * along(2) * (1.2 - along(0));
        QPainterPath shade; // one path for all would take far longer to fill
        shade.addEllipse(QPointF(at.x(), at.y() * 0.7), size, size * 0.65);
        shapes.append({shade, faded(leafShade, 0.34)});
    }
    return shapes;
}

// Long streaks, which run the way that the shadows fall.
QList<LitShape> eveningRays() {
    const QPointF along = shadowOffsetIn(World::Docks);
    QList<LitShape> rays{roundLight({}, lightReach, eveningLight, 0.55)};
    for (const auto& [y, width] : {std::pair(-1.5, 0.1), {0.1, 0.22}, {1.6, 0.13}}) {
        const QTransform slant(along.x(), along.y(), 0, width, 0, y);
        LitShape ray = roundLight({}, 4.6, eveningLight, 0.6);
        ray.path = slant.map(ray.path);
        ray.brush.setTransform(slant);
        rays.append(ray);
    }
    return rays;
}

// Light that comes from out of sight, so that an empty floor has its share.
QList<LitShape> scatteredLightIn(World world, Cell seed) {
    switch (world) {
    case World::Cellar: return {lampPool({}, 3.6, 0.7)};
    case World::Garden: return dapples(seed);
    case World::Docks: return eveningRays();
    case World::Rooftops: return {roundLight({}, 4.5, moonLight, 0.55)};
    default: return {};
    }
}

// Patches of moonlight and pools of lamplight take turns.
QList<LitShape> nightLightIn(World world, Cell seed) {
    if (world == World::Cellar) // its furniture has lamps enough
        return {};
    if (world != World::Garden && (seed.x + seed.y) % 2 == 1)
        return {roundLight({}, 3.8, nightLampLight, 0.6)};
    return {roundLight({}, lightReach, fullMoonLight, 0.85)};
}

} // namespace

LitShape larderLight() {
    return roundLight({}, 3.8, nightLampLight, 0.8);
}

LitShape lampPool(QPointF centre, double radius, double strength) {
    return roundLight(centre, radius, lampLight, strength * 0.85);
}

LitShape windowBeam(const QPainterPath& shape, Hour hour) {
    const QColor colour = hour == Hour::Day ? QColor(sunLight) : QColor(fullMoonLight).lighter(120);
    const QRectF box = shape.boundingRect();
    QLinearGradient gradient(box.topLeft(), box.bottomLeft());
    gradient.setStops({{0, faded(colour, 0.7)}, {1, faded(colour, 0.2)}});
    return {shape, gradient};
}

QPointF shadowOffsetIn(World world) {
    switch (world) {
    case World::Docks: return {0.95, 0.36};
    case World::Rooftops: return {-0.4, 0.4};
    default: return {0.2, 0.22};
    }
}

void fillShapes(QPainter& painter, const QList<LitShape>& shapes, QPointF corner) {
    const QTransform before = painter.transform();
    painter.translate(corner);
    const QRectF shown = painter.transform().inverted().mapRect(QRectF(painter.viewport()));
    for (const LitShape& shape : shapes)
        if (shape.path.controlPointRect().intersects(shown))
            painter.fillPath(shape.path, shape.brush);
    painter.setTransform(before);
}

LightMap::LightMap(World world, Hour hour, QRect part, int cellSize)
    : image_(part.size(), QImage::Format_RGB32) {
    image_.fill(hour == Hour::Day ? ambientLightIn(world) : QColor(nightLight));
    painter_.begin(&image_);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.translate(-part.topLeft());
    painter_.scale(cellSize, cellSize);
    const QRect cells = painter_.transform().inverted().mapRect(image_.rect());
    // In a small picture only lamps are worth their time.
    if (cellSize >= smallestDappledCell || world == World::Cellar || hour == Hour::Night)
        addScattered(world, hour, cells + (QMargins() + lightReach));
}

// One light in each square of a lattice, moved a little so that they stand in no rows.
void LightMap::addScattered(World world, Hour hour, QRect cells) {
    constexpr int spacing = 8;
    for (int y = std::max(0, cells.top()) / spacing; y <= cells.bottom() / spacing; ++y)
        for (int x = std::max(0, cells.left()) / spacing; x <= cells.right() / spacing; ++x) {
            const QPoint at(x * spacing + 3 + scatterOf({x, y + 1}, 4),
                            y * spacing + 3 + scatterOf({y, x + 2}, 4));
            if (cells.contains(at))
                add((hour == Hour::Day ? scatteredLightIn : nightLightIn)(world, {x, y}), at);
        }
}

void LightMap::add(const QList<LitShape>& shapes, QPointF corner) {
    fillShapes(painter_, shapes, corner);
}

void LightMap::applyTo(QImage& image, bool isDark) {
    const uchar* light = image_.constBits();
    uchar* bytes = image.bits();
    // The alpha bytes are full in both images, and so stay full.
    const int addedAbove = isDark ? neutralLight : 255;
    for (qsizetype index = 0, count = image.sizeInBytes(); index < count; ++index) {
        const int level = bytes[index] * light[index] / neutralLight;
        bytes[index] =
            static_cast<uchar>(std::min(255, level + std::max(0, light[index] - addedAbove)));
    }
}

} // namespace gridchase
