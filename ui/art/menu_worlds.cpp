#include "ui/art/menu_art.h"
#include "ui/art/menu_brush.h"
#include "ui/settings/woodwork.h"

// Each view is drawn with its horizon at y = 100. Signs hide much of what is below y = 45.

namespace gridchase {
namespace {

constexpr double viewHorizon = 100;

struct WorldView {
    QRectF back;   // the wall or the sky
    QRectF ground; // under it

    // Calls `draw` with an index and a left side, at this pitch across the view.
    void repeat(double pitch, const auto& draw) const {
        for (int index = 0; index * pitch < back.width() + pitch; ++index)
            draw(index, index * pitch);
    }
};

// Bricks, tiles, boards or slates, in rows that are each shifted by half of one.
void drawCourses(LandscapeBrush& brush, QRectF area, QSizeF piece, const QColor& colour,
                 const QColor& joint) {
    brush.box(area, joint);
    for (int row = 0; row * piece.height() < area.height(); ++row)
        for (int column = 0; (column - 1) * piece.width() < area.width(); ++column)
            brush.box(QRectF(QPointF((column - row % 2 * 0.5) * piece.width(),
                                     area.top() + row * piece.height()),
                             piece - QSizeF(0.9, 0.9)) &
                          area,
                      colour.lighter(95 + qRound(11 * LandscapeBrush::scatter(column, row))));
}

void drawKitchenView(LandscapeBrush& brush, const WorldView& view) {
    constexpr std::array<QRgb, 4> jars{0xe2674a, 0x4f9fb0, 0xf2b63c, 0x7fae5a};
    brush.box(view.back, 0xf7e3b8);
    view.repeat(16, [&](int, double x) { brush.box({x, 0, 7, 48}, 0xf2d8a4); });
    drawCourses(brush, view.back.adjusted(0, 48, 0, 0), {18, 10}, 0x8fc9c6, 0xe6f3ee);
    brush.box({0, 46, view.back.width(), 3}, 0x3f9099);
    view.repeat(250, [&](int index, double x) {
        brush.box({x + 14, 31, 92, 3.5}, 0x9a6234, 1);
        for (int jar = 0; jar < 5; ++jar) {
            const double height = 11 + 9 * LandscapeBrush::scatter(jar, index);
            const QRectF body(x + 19 + 17 * jar, 31 - height, 13, height);
            brush.box(body, jars.at(static_cast<std::size_t>(jar + index) % jars.size()), 2.5);
            brush.box({body.left() + 1.5, body.top() - 2.5, 10, 3}, 0x6b4a33, 1);
            brush.box({body.left() + 2.5, 23, 8, 5}, 0xfff8e6, 1);
        }
        brush.box({x + 124, 5, 52, 37}, 0xfffaf0, 2);
        for (const double pane : {127, 151})
            brush.fade({x + pane, 8, 22, 31}, {{0, QColor(0x79c2ee)}, {1, QColor(0xd8f0fa)}});
        brush.shape({{x + 121, 4}, {x + 142, 4}, {x + 127, 28}, {x + 121, 42}}, 0xd9534a);
        brush.shape({{x + 179, 4}, {x + 158, 4}, {x + 173, 28}, {x + 179, 42}}, 0xd9534a);
        brush.box({x + 192, 8, 58, 1.6}, 0x6b4a33);
        for (int pan = 0; pan < 3; ++pan) {
            const QPointF centre(x + 202 + 19 * pan, 30 - 2 * pan);
            brush.box({centre.x() - 1.2, 8, 2.4, 16}, 0x4a3a36, 1);
            brush.disc(centre, 9 - pan, 0xb9672f);
            brush.disc(centre, 6.6 - pan, 0xdb8a4a);
        }
    });
    brush.box(view.ground, 0xfbf3e2);
    for (int row = 0; row * 13 < view.ground.height(); ++row)
        view.repeat(52, [&](int, double x) {
            brush.box({x - row % 2 * 26, viewHorizon + row * 13, 26, 13}, 0xe9d6b6);
        });
}

void drawCellarView(LandscapeBrush& brush, const WorldView& view) {
    drawCourses(brush, view.back, {22, 10}, 0x64404a, 0x3d2832);
    view.repeat(190, [&](int, double x) {
        for (const QPointF place : {QPointF(28, 82), {62, 82}, {45, 54}, {79, 54}, {62, 26}}) {
            const QPointF centre = place + QPointF(x, 0);
            brush.disc(centre, 17, 0x33241f);
            brush.disc(centre, 15, 0x96602f);
            brush.disc(centre, 12, 0xb57c42);
            for (const double stave : {-4.5, 4.0})
                brush.box({centre.x() + stave, centre.y() - 11, 0.8, 22}, 0x80502a);
            brush.disc(centre + QPointF(0, 5), 2, 0x4a2f1c);
        }
        brush.glow({x + 140, 26}, 70, QColor(255, 190, 90, 170));
        brush.box({x + 139.4, 0, 1.2, 16}, 0x241a1c);
        brush.shape({{x + 140, 12}, {x + 148, 19}, {x + 132, 19}}, 0x241a1c);
        brush.box({x + 133.5, 18.5, 13, 16}, 0x241a1c, 2);
        brush.box({x + 135.3, 20, 9.4, 12.5}, 0xffe49a, 2);
    });
    drawCourses(brush, view.ground, {34, 13}, 0xa3958a, 0x7d7069);
}

void drawGardenView(LandscapeBrush& brush, const WorldView& view) {
    brush.fade(view.back, {{0, QColor(0x74c3f0)}, {0.6, QColor(0xdaf2f8)}});
    view.repeat(170, [&](int index, double x) {
        const double y = 12 + 10 * LandscapeBrush::scatter(index);
        brush.box({x + 95, y, 46, 9}, Qt::white, 4.5);
        brush.disc({x + 111, y + 1}, 7, Qt::white);
        brush.disc({x + 123, y}, 9, Qt::white);
        brush.oval({x + 100, 78}, 120, 42, 0xa5d58a);
    });
    view.repeat(170, [&](int index, double x) {
        brush.box({x + 46, 30, 9, 70}, 0x7a4f2e);
        for (const QPointF bough : {QPointF(33, 33), {68, 33}, {50, 22}}) {
            brush.disc(bough + QPointF(x, 2), 18, 0x2f7a44);
            brush.disc(bough + QPointF(x - 2, -1), 15, 0x4a9c4e);
        }
        for (int apple = 0; apple < 6; ++apple)
            brush.disc({x + 26 + apple * 9.5, 20 + 20 * LandscapeBrush::scatter(apple, index)}, 2.2,
                       0xe5484d);
    });
    view.repeat(20, [&](int index, double x) {
        brush.oval({x, 90}, 15, 20 + 6 * LandscapeBrush::scatter(index), 0x2f7a44);
    });
    brush.box(view.ground, 0x9bd06c);
    view.repeat(11, [&](int index, double x) {
        const QPointF at(x,
                         viewHorizon + 3 + view.ground.height() * LandscapeBrush::scatter(index));
        brush.disc(at, 1.9, index % 3 == 0 ? 0xffb3cf : 0xfffdf2);
        brush.disc(at, 0.8, 0xf2a81f);
    });
}

void drawDocksView(LandscapeBrush& brush, const WorldView& view) {
    brush.fade(view.back, {{0, QColor(0xf08a6c)}, {0.38, QColor(0xffdf9e)}});
    const QPointF sun(view.back.width() * 0.56, 34);
    brush.glow(sun, 50, QColor(255, 250, 210, 220));
    brush.disc(sun, 14, 0xfff6d0);
    brush.fade(view.back.adjusted(0, 37, 0, 0), {{0, QColor(0x58b0c4)}, {1, QColor(0x24688f)}});
    view.repeat(7, [&](int index, double x) {
        brush.box({x, 40 + 56 * LandscapeBrush::scatter(index), 10, 0.9},
                  QColor(255, 255, 255, 110));
    });
    view.repeat(270, [&](int, double x) {
        brush.shape({{x + 60, 34}, {x + 112, 34}, {x + 104, 43}, {x + 68, 43}}, 0x5a3528);
        brush.box({x + 85, 4, 1.4, 31}, 0x5a3528);
        brush.shape({{x + 88, 5}, {x + 108, 31}, {x + 88, 31}}, 0xfffaf0);
        brush.shape({{x + 83.5, 10}, {x + 83.5, 31}, {x + 65, 31}}, 0xd9534a);
        brush.oval({x + 200, 41}, 20, 5, 0x5d5566);
        brush.shape({{x + 196, 12}, {x + 204, 12}, {x + 207, 39}, {x + 193, 39}}, 0xfffaf0);
        brush.shape({{x + 195, 21}, {x + 205, 21}, {x + 206, 29}, {x + 194, 29}}, 0xd9534a);
        brush.box({x + 196.5, 7, 7, 5}, 0xffe066);
        brush.shape({{x + 200, 2}, {x + 206, 7}, {x + 194, 7}}, 0x5a3528);
    });
    view.repeat(58, [&](int, double x) { brush.box({x + 10, 82, 8, 22}, 0x6b4a33, 2); });
    drawCourses(brush, view.ground, {90, 8}, 0xd2ac78, 0x8f6b45);
}

void drawRooftopsView(LandscapeBrush& brush, const WorldView& view) {
    brush.fade(view.back, {{0, QColor(0x161a44)}, {1, QColor(0x5a4f9c)}});
    brush.stars(view.back.adjusted(0, 0, 0, -55), 70, 0.6);
    brush.moon({view.back.width() * 0.62, 21}, 13);
    brush.town(view.back.adjusted(0, 22, 0, -36), 0x33326b, 9);
    brush.box(view.back.adjusted(0, 63.5, 0, 0), 0x33326b);
    brush.town(view.back.adjusted(0, 42, 0, 0), 0x22214d, 2);
    drawCourses(brush, view.ground, {15, 9}, 0x98a3c4, 0x69739a);
    view.repeat(14, [&](int, double x) { brush.box({x, 96, 13.4, 6}, 0xb85f45, 2); });
}

} // namespace

void drawWorldView(QPainter& painter, QSizeF size, double horizon, World world,
                   const Theme& theme) {
    const Woodwork wood(theme);
    LandscapeBrush brush{painter};
    if (wood.isPlain()) {
        brush.box({{}, size}, theme.window);
        brush.box({0, 0, size.width(), 2}, theme.wallTop);
        return;
    }
    const double scale = horizon / viewHorizon;
    const QRectF whole({}, size / scale);
    const WorldView view{{0, 0, whole.width(), viewHorizon}, whole.adjusted(0, viewHorizon, 0, 0)};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    switch (world) {
    case World::Kitchen: drawKitchenView(brush, view); break;
    case World::Cellar: drawCellarView(brush, view); break;
    case World::None:
    case World::Garden: drawGardenView(brush, view); break;
    case World::Docks: drawDocksView(brush, view); break;
    case World::Rooftops: drawRooftopsView(brush, view); break;
    }
    const QGradientStops shade{{0, QColor(0, 0, 0, 70)}, {1, QColor(0, 0, 0, 0)}};
    brush.fade({0, viewHorizon, whole.width(), 7}, shade);
    if (wood.isDark()) {
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        brush.box(whole, world == World::Kitchen || world == World::Cellar ? 0xd0a088 : 0x8c94d0);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    // A beam parts it from the row above.
    brush.fade({0, 2.5, whole.width(), 5}, shade);
    brush.box({0, 0, whole.width(), 2.5}, Woodwork::beam);
    painter.restore();
}

} // namespace gridchase
