#pragma once

#include "ui/art/drawings.h"
#include "ui/art/light.h"
#include "ui/art/wall_plan.h"

// A plot is drawn in cells from its top left corner. Colours are given as they look by day.

namespace gridchase {

// How far a drawing may stand up into the cells behind it. Their middles stay clear.
constexpr double plotHeadroom = 0.4;

// What shows of a box that is seen from above and in front.
struct Faces {
    QRectF top, front;
};

struct PlotEasel : Easel {
    static constexpr QRgb iron = 0x3a3644;
    static constexpr QRgb lampYellow = 0xffd772;

    const WorldPalette& palette;
    PlotLights& lights;
    int width;
    int height;
    int variant;
    bool isDetailed; // fine lines are wasted on small cells
    Hour hour;
    int picks = 0;

    bool isSingle() const { return width == 1 && height == 1; }
    bool isLarge() const { return width > 1 && height > 1; }
    // The room that a thing of the usual height fills.
    QRectF bounds() const { return {0.04, -0.16, width - 0.08, height + 0.12}; }
    double usualFront() const { return std::min(0.3 + 0.25 * height, 1.0); }

    // Choices that are the same whenever this variant is drawn.
    int pick(int count) { return scatterOf({variant + width * Plot::variants, ++picks}, count); }
    QColor pickOf(std::initializer_list<QRgb> colours) {
        return std::data(colours)[pick(static_cast<int>(colours.size()))];
    }

    QColor lit(const QColor& colour) const;
    void rect(QRectF area, const QColor& colour, double radius = 0);
    void disc(QPointF centre, double radius, const QColor& colour, double squash = 1);
    void shape(const QPainterPath& path, const QColor& colour) { fill(path, lit(colour)); }
    void line(QPointF from, QPointF to, const QColor& colour, double thickness);
    void outlined(const QPainterPath& path, const QColor& colour);
    // Thin lines that part an area into boards or ribs of about this size.
    void uprightLines(QRectF area, double spacing, const QColor& colour, double thickness = 0.03);
    void levelLines(QRectF area, double spacing, const QColor& colour, double thickness = 0.03);
    // Courses of bricks, stones or tiles of about this size, each of its own tone.
    void masonry(QRectF area, QSizeF stone, const QColor& colour);
    Faces cuboid(QRectF area, double frontHeight, const QColor& top, const QColor& front);

    // A shape that gives light, and so is not dimmed.
    void shine(const QPainterPath& path, const QColor& colour);
    // A pool of lamplight.
    void glow(QPointF centre, double radius, double strength = 1);
    void litWindow(QRectF area);
    void lantern(QPointF centre, double reach);
};

// An area cut into equal parts of about this size, in reading order.
QList<QRectF> partsOf(QRectF area, double width, double height);
QList<QRectF> columnsOf(QRectF area, double width);
QList<QRectF> rowsOf(QRectF area, double height);
QRectF shrunk(QRectF area, double margin);
QRectF centredAt(QPointF centre, double width, double height);
// The point at these shares of an area's width and height.
QPointF pointIn(QRectF area, double across, double down);
// With a round top.
QPainterPath archIn(QRectF area);

// These fill a plot of any size.
void drawKitchenFurniture(PlotEasel& easel);
void drawCellarFurniture(PlotEasel& easel);
void drawGardenFurniture(PlotEasel& easel);
void drawDocksFurniture(PlotEasel& easel);
void drawRooftopsFurniture(PlotEasel& easel);
void drawStackedCrates(PlotEasel& easel);
void drawBoat(PlotEasel& easel);

// A stretch of the wall at the top of the board, which faces the player.
void drawKitchenBackWall(PlotEasel& easel);
void drawCellarBackWall(PlotEasel& easel);
void drawGardenBackWall(PlotEasel& easel);
void drawDocksBackWall(PlotEasel& easel);
void drawRooftopsBackWall(PlotEasel& easel);

} // namespace gridchase
