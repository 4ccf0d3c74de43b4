#include "ui/art/drawings.h"

#include <numbers>

namespace gridchase {

QPainterPath fivePointedStar(QPointF centre, double radius) {
    constexpr int corners = 10;
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = corner * 2 * std::numbers::pi / corners;
        points.append(centre + QPointF(std::sin(angle), -std::cos(angle)) * radius *
                                   (corner % 2 == 0 ? 1 : 0.5));
    }
    QPainterPath star;
    star.addPolygon(points);
    star.closeSubpath();
    return star;
}

void drawAlarm(Easel& easel) {
    easel.body({Easel::polygon({{0.27, -0.69}, {0.43, -0.69}, {0.35, -0.42}}),
                Easel::oval({0.35, -0.28}, 0.05, 0.05)},
               QColor(0xffd83d));
}

void drawFright(Easel& easel) {
    QPainterPath drop({0, 0.13});
    drop.cubicTo({-0.19, -0.15}, {0.19, -0.15}, {0, 0.13});
    for (const double angle : {-42, 0, 42}) {
        const QPainterPath flung =
            QTransform().rotate(angle).translate(0, -0.53).scale(1.35, 1.15).map(drop);
        easel.stroke(flung, easel.theme.outline, 0.06);
        easel.fill(flung, QColor(0x8fdcff));
    }
}

void drawDaze(Easel& easel, int pose) {
    const double turn = pose == 0 ? 1 : -1;
    easel.painter.translate(0, -0.125); // clear of the eyes
    easel.painter.scale(0.95, 0.82);
    easel.stroke(Easel::oval({0, -0.48}, 0.38, 0.12), easel.theme.gold, 0.04);
    for (const auto& [at, size] :
         {std::pair(QPointF(0.1, -0.59), 0.11), {{-0.37, -0.49}, 0.145}, {{0.27, -0.38}, 0.16}}) {
        const QPainterPath star = fivePointedStar({at.x() * turn, at.y()}, size);
        easel.stroke(star, easel.theme.outline, 0.06);
        easel.fill(star, mixed(easel.theme.gold, Qt::white, 0.25));
    }
}

void drawStar(Easel& easel, bool isWon) {
    const QPointF centre(0, 0.04);
    const QPainterPath star = fivePointedStar(centre, 0.54);
    if (!isWon) {
        easel.fill(star, faded(easel.theme.muted, 0.16));
        easel.stroke(star, faded(easel.theme.muted, 0.8), 0.055);
        return;
    }
    easel.body({star}, easel.theme.gold);
    // One side of each point is in shade.
    for (int corner = 0; corner + 1 < star.elementCount(); corner += 2)
        easel.fill(Easel::polygon({centre, star.elementAt(corner), star.elementAt(corner + 1)}),
                   mixed(easel.theme.gold, QColor(0xe07b00), 0.45));
    easel.stroke(Easel::lines({{-0.04, -0.3}, {-0.1, -0.17}}), Qt::white, 0.045);
}

// The metals differ in their emblems too: a dot, a tick, a star.
void drawMedal(Easel& easel, const Figure& figure) {
    const QPointF centre(0, 0.12);
    const QPainterPath disc = Easel::oval(centre, 0.38, 0.38);
    if (figure.pose == 0) {
        easel.fill(disc, faded(easel.theme.muted, 0.16));
        easel.stroke(disc, faded(easel.theme.muted, 0.8), 0.055);
        return;
    }
    for (const double side : {-1.0, 1.0})
        easel.body(
            {Easel::polygon(
                {{side * 0.36, -0.54}, {side * 0.08, -0.54}, {0, -0.3}, {side * 0.16, -0.1}})},
            side < 0 ? easel.theme.danger : easel.theme.danger.darker(125));
    const QColor metal = colourOf(figure, easel.theme);
    easel.body({disc}, metal);
    easel.stroke(Easel::oval(centre, 0.31, 0.31), metal.lighter(125), 0.04);
    const QColor emblem = metal.darker(190);
    if (figure.pose == 1)
        easel.fill(Easel::oval(centre, 0.09, 0.09), emblem);
    else if (figure.pose == 2)
        easel.stroke(Easel::lines({{-0.15, 0.13}, {-0.04, 0.25}, {0.16, 0}}), emblem, 0.09);
    else
        easel.fill(fivePointedStar(centre, 0.26), emblem);
}

// A chevron ahead of two paw prints, with no outline: it is a mark on the floor, not a piece.
void drawTrack(Easel& easel, const Figure& figure) {
    constexpr std::array opacities{0.72, 0.6, 1.0};
    const QColor ink = faded(easel.theme.danger, opacities[figure.pose % opacities.size()]);
    easel.painter.setTransform(Easel::turnedTo(figure.look), true);
    easel.stroke(Easel::lines({{0.14, -0.15}, {0.3, 0}, {0.14, 0.15}}), ink,
                 figure.pose == Figure::faintTrack ? 0.045 : 0.09);
    for (const QPointF paw : {QPointF(-0.37, -0.1), {-0.14, 0.1}}) {
        easel.fill(Easel::oval(paw, 0.055, 0.05), ink);
        for (const QPointF toe : {QPointF(0.07, -0.07), {0.105, 0}, {0.07, 0.07}})
            easel.fill(Easel::oval(paw + toe, 0.03, 0.024), ink);
    }
}

} // namespace gridchase
