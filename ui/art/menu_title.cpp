#include "ui/art/figure.h"
#include "ui/art/menu_art.h"
#include "ui/art/menu_brush.h"
#include "ui/settings/woodwork.h"

namespace gridchase {
namespace {

void drawEveningSky(LandscapeBrush& brush, QRectF sky, QPointF moon, bool isNight) {
    brush.fade(sky, isNight ? QGradientStops{{0, QColor(0x10122e)}, {1, QColor(0x3d3a78)}}
                            : QGradientStops{{0, QColor(0x3b3a80)},
                                             {0.55, QColor(0xb8608f)},
                                             {1, QColor(0xffb56b)}});
    const double unit = sky.height();
    brush.stars(sky.adjusted(0, 0, 0, -unit * 0.55), isNight ? 70 : 36, unit / 150);
    brush.moon(moon, unit * 0.39);
    brush.town(sky.adjusted(0, unit * 0.58, 0, 0), isNight ? 0x23234d : 0x74457a, 4);
}

void drawGardenFence(LandscapeBrush& brush, QRectF fence, double unit, bool isNight) {
    const QColor wood(isNight ? 0x3f2d2c : 0x80502f);
    const double pitch = unit * 0.36;
    brush.painter.setRenderHint(QPainter::Antialiasing, false); // upright boards need none
    for (int board = 0; board * pitch < fence.width(); ++board) {
        const QRectF plank(board * pitch, fence.top(), pitch + 1, fence.height());
        brush.box(plank, wood.lighter(92 + qRound(18 * LandscapeBrush::scatter(board))));
        brush.box({plank.topLeft(), QSizeF(unit * 0.02, plank.height())}, wood.darker(165));
        for (int line = 1; line <= 4; ++line)
            brush.box({plank.left() + pitch * line / 5,
                       plank.top() + plank.height() * LandscapeBrush::scatter(board, line), 1,
                       unit * (0.3 + 0.2 * line)},
                      wood.darker(122));
    }
    // The rail that the chase runs along.
    const QRectF rail(0, fence.top(), fence.width(), unit * 0.075);
    brush.box(rail.translated(0, unit * 0.04), QColor(0, 0, 0, 70));
    brush.box(rail, wood.lighter(135));
    brush.box({rail.topLeft(), QSizeF(rail.width(), unit * 0.018)}, wood.lighter(190));
    brush.painter.setRenderHint(QPainter::Antialiasing);
}

void drawVerge(LandscapeBrush& brush, QRectF whole, double unit, bool isNight) {
    const QColor grass(isNight ? 0x1d4038 : 0x3f7d3c);
    for (const int layer : {0, 1}) {
        const double root = whole.bottom() - unit * (0.3 - 0.14 * layer);
        const double pitch = unit * 0.09;
        const QColor colour = layer == 0 ? grass.darker(135) : grass;
        brush.box({0, root - 1, whole.width(), whole.bottom() - root + 1}, colour);
        for (int blade = 0; blade * pitch < whole.width(); ++blade) {
            const QPointF tip((blade + LandscapeBrush::scatter(blade, layer)) * pitch,
                              root -
                                  unit * (0.06 + 0.14 * LandscapeBrush::scatter(blade, 5 + layer)));
            brush.shape({{blade * pitch, root}, tip, {(blade + 1) * pitch, root}}, colour);
        }
    }
}

QPointF catPlaceIn(QRectF chase) {
    return {chase.left() + chase.width() * 0.17, chase.bottom() - chase.height() * 0.46};
}

void drawChase(QPainter& painter, QRectF chase, const Theme& theme) {
    drawFigure(painter, {.kind = Figure::Kind::Cat, .pose = 1}, theme, catPlaceIn(chase),
               chase.height());
    const double size = chase.height() * 0.62;
    std::uint8_t pose = 0;
    double share = 0.45;
    for (const Figure::Kind kind : {Figure::Kind::Rat, Figure::Kind::WaryRat, Figure::Kind::King}) {
        const QPointF centre(chase.left() + chase.width() * share, chase.bottom() - size * 0.36);
        drawFigure(painter, {.kind = kind, .pose = pose}, theme, centre, size);
        if (kind != Figure::Kind::King)
            drawFigure(painter, {Figure::Kind::Wedge}, theme, centre, size);
        pose = 1 - pose;
        share += 0.21;
    }
}

} // namespace

void drawTitleScene(QPainter& painter, QSizeF size, QRectF chase, const Theme& theme) {
    const Woodwork wood(theme);
    const QRectF whole({}, size);
    const double unit = chase.bottom();
    LandscapeBrush brush{painter};
    if (wood.isPlain()) {
        brush.box(whole, theme.window);
        brush.box({0, unit, size.width(), 3}, theme.wallTop);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        drawEveningSky(brush, {0, 0, size.width(), unit + 1},
                       catPlaceIn(chase) - QPointF(0, unit * 0.16), wood.isDark());
        drawGardenFence(brush, whole.adjusted(0, unit, 0, 0), unit, wood.isDark());
        drawVerge(brush, whole, unit, wood.isDark());
    }
    drawChase(painter, chase, theme);
}

} // namespace gridchase
