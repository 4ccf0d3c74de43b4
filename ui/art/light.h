#pragma once

#include "ui/art/nightfall.h"

#include <QBrush>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace gridchase {

// No light or shadow falls more than this many cells from the plot that casts it.
constexpr int lightReach = 5;

struct LitShape {
    QPainterPath path;
    QBrush brush;
};

// In cells from the plot's top left corner.
struct PlotLights {
    QList<LitShape> cast;    // on whatever lies there
    QList<LitShape> sources; // flames and lit windows, drawn last
};

LitShape lampPool(QPointF centre, double radius, double strength);
// Of the sun or the moon. It fades from the top of the shape to the bottom.
LitShape windowBeam(const QPainterPath& shape, Hour hour);
// The warm pool around one plate.
LitShape larderLight();
// From the foot of a piece of furniture to the tip of its shadow, in cells.
QPointF shadowOffsetIn(World world);

// How much light falls on each pixel of a part of the board. It starts as the world's own light.
class LightMap {
public:
    LightMap(World world, Hour hour, QRect part, int cellSize);

    void add(const QList<LitShape>& shapes, QPointF corner);
    // To an image of the same part. Dark colours gain little from being multiplied, so on those
    // strong light is added as well.
    void applyTo(QImage& image, bool isDark);

private:
    void addScattered(World world, Hour hour, QRect cells);

    QImage image_;
    QPainter painter_;
};

// The corner is the origin of the shapes.
void fillShapes(QPainter& painter, const QList<LitShape>& shapes, QPointF corner);

} // namespace gridchase
