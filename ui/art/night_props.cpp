#include "ui/art/night_drawings.h"
#include "ui/art/tile_spec.h"

namespace gridchase {
namespace {

void drawLeftOver(Easel& easel, int pose) {
    const QColor edge = faded(easel.theme.outline, 0.5);
    if (pose == 1 || pose == 2) {
        const QPainterPath bone = QTransform().rotate(pose == 1 ? -30 : 50).map(boneShape(0.36));
        easel.stroke(bone, edge, 0.05);
        easel.fill(bone, QColor(0xcfcbc8));
    } else if (pose == 3) {
        const QPainterPath tuft = Easel::polygon({{-0.06, 0.13},
                                                  {-0.2, -0.05},
                                                  {-0.07, 0},
                                                  {-0.03, -0.17},
                                                  {0.05, -0.01},
                                                  {0.19, -0.1},
                                                  {0.08, 0.13}});
        easel.stroke(tuft, edge, 0.04);
        easel.fill(tuft, easel.theme.rat);
    }
}

} // namespace

QPainterPath boneShape(double length) {
    QPainterPath bone = Easel::box({-length / 2, -length * 0.11, length, length * 0.22});
    bone.setFillRule(Qt::WindingFill);
    for (const double x : {-0.5, 0.5})
        for (const double y : {-0.13, 0.13})
            bone.addEllipse(QPointF(x, y) * length, length * 0.16, length * 0.16);
    return bone;
}

// A candle in the shape of a cheese: pale, dripping, and alight.
void drawDecoy(Easel& easel) {
    const QColor wax = mixed(easel.theme.cheese, Qt::white, 0.5);
    const QColor shade = mixed(wax, QColor(0xf08a5d), 0.45);
    easel.fill(Easel::oval({0.02, -0.3}, 0.3, 0.3), faded(easel.theme.gold, 0.3));
    easel.body({Easel::oval({0, 0.32}, 0.46, 0.11), Easel::oval({-0.26, 0.39}, 0.15, 0.07)}, wax);
    const QPainterPath top = Easel::polygon({{-0.38, 0.06}, {0.12, -0.2}, {0.36, -0.04}});
    easel.body({Easel::polygon({{-0.38, 0.06}, {0.36, -0.04}, {0.36, 0.29}, {-0.38, 0.33}}), top},
               shade);
    easel.fill(top, wax);
    for (const auto& [x, drop] : {std::pair(-0.25, 0.17), {0.02, 0.1}, {0.29, 0.2}})
        easel.stroke(Easel::lines({{x, 0.01 - x * 0.13}, {x, drop}}), wax, 0.09);
    easel.fill(Easel::oval({0.14, 0.19}, 0.055, 0.055), shade.darker(130));
    easel.fill(Easel::oval({-0.11, 0.24}, 0.04, 0.04), shade.darker(130));
    easel.stroke(Easel::lines({{0.03, -0.07}, {0.03, -0.24}}), easel.theme.outline, 0.04);
    QPainterPath flame({0.05, -0.56});
    flame.cubicTo({0.32, -0.14}, {-0.26, -0.12}, {0.05, -0.56});
    easel.stroke(flame, easel.theme.outline, 0.05);
    easel.fill(flame, QColor(0xff7a1f));
    easel.fill(Easel::oval({0.035, -0.31}, 0.04, 0.06), QColor(0xfff3b0));
}

// It covers the wooden post of the plank in its cell.
void drawIronPost(Easel& easel) {
    const QColor iron(0x73809a);
    easel.body({Easel::box({-0.24, 0.16, 0.48, 0.16}, 0.05)}, iron.darker(125));
    easel.body({Easel::box({-0.14, -0.38, 0.28, 0.58}), Easel::oval({0, -0.5}, 0.17, 0.16)}, iron);
    easel.fill(Easel::box({-0.09, -0.3, 0.07, 0.48}), iron.lighter(150));
    easel.fill(Easel::oval({-0.055, -0.55}, 0.055, 0.05), Qt::white);
    for (const double y : {-0.36, -0.02})
        easel.body({Easel::box({-0.18, y, 0.36, 0.055}, 0.02)}, easel.theme.gold);
}

// Hatched, inside a broken line. A pen is neither.
void drawFeastSite(Easel& easel, const Figure& figure) {
    const QColor& ink = easel.theme.text;
    const QRectF cell(-0.5, -0.5, 1, 1);
    easel.painter.save();
    easel.painter.setClipRect(cell);
    easel.painter.fillRect(cell.adjusted(-1, -1, 1, 1), faded(ink, 0.1));
    for (const double x : {-1.0, -0.5, 0.0, 0.5, 1.0})
        easel.stroke(Easel::lines({{x - 1, 1}, {x + 1, -1}}), faded(ink, 0.12), 0.06);
    easel.painter.restore();
    for (const Direction way : directions)
        if (!hasNeighbour(figure.links, offset(way)))
            for (const double y : {-0.37, 0.13})
                easel.stroke(
                    Easel::turnedTo(offset(way)).map(Easel::lines({{0.45, y}, {0.45, y + 0.24}})),
                    faded(ink, 0.5), 0.07);
    drawLeftOver(easel, figure.pose);
}

void drawStrain(Easel& easel) {
    for (const double side : {-1.0, 1.0})
        for (const auto& [from, to] : {std::pair(QPointF(0.36, -0.3), QPointF(0.52, -0.46)),
                                       {{0.44, -0.08}, {0.64, -0.14}}}) {
            const QPainterPath line = QTransform::fromScale(side, 1).map(Easel::lines({from, to}));
            easel.stroke(line, easel.theme.outline, 0.13);
            easel.stroke(line, Qt::white, 0.06);
        }
}

void drawLostWedge(Easel& easel) {
    const QColor red(0xe0263c);
    easel.body({Easel::oval({}, 0.54, 0.54)}, red);
    easel.fill(Easel::oval({}, 0.43, 0.43), Qt::white);
    drawPart(easel, {0, 0.02}, 1.45, 0, [&] { drawWedge(easel); });
    easel.stroke(Easel::lines({{-0.33, -0.33}, {0.33, 0.33}}), red, 0.11);
}

void drawBurstHole(Easel& easel) {
    const QColor earth(0x9a7658);
    for (int crack = 0; crack < 7; ++crack) {
        const QTransform turn = QTransform::fromScale(1, 0.8).rotate(crack * 51 + 12);
        easel.fill(turn.map(Easel::polygon({{0.2, -0.07},
                                            {0.47, 0.03},
                                            {0.53, -0.05},
                                            {0.73, 0.03},
                                            {0.55, 0.01},
                                            {0.48, 0.1},
                                            {0.2, 0.05}})),
                   easel.theme.outline);
    }
    drawPart(easel, {0, -0.02}, 0.78, 0, [&] { drawHole(easel, true); });
    for (const QPointF clod : {QPointF(-0.5, -0.2), {0.46, -0.33}, {0.55, 0.22}, {-0.2, 0.45}})
        drawPart(easel, clod, 0.6, clod.x() * 90, [&] {
            easel.body({Easel::box({-0.07, -0.05, 0.14, 0.1}, 0.03)}, earth.lighter(125));
        });
}

void drawCutMark(Easel& easel) {
    const QPainterPath patch = Easel::box({-0.45, -0.45, 0.9, 0.9}, 0.16);
    easel.fill(patch, faded(easel.theme.gold, 0.8));
    easel.stroke(patch, easel.theme.outline, 0.09);
    QPen dashes(Qt::white, 0.06, Qt::SolidLine, Qt::FlatCap);
    dashes.setDashPattern({2.8, 2.7});
    easel.painter.strokePath(patch, dashes);
}

// They point down.
void drawScissors(Easel& easel) {
    for (const double side : {-1.0, 1.0}) {
        const QTransform half = QTransform::fromScale(side, 1).rotate(24);
        easel.body(
            {half.map(Easel::polygon({{-0.06, -0.12}, {0.07, -0.12}, {0.07, 0.2}, {-0.05, 0.46}}))},
            0xf2f6ff);
        easel.limb(half.map(Easel::oval({0.04, -0.27}, 0.11, 0.12)), easel.theme.gold, 0.07);
    }
    easel.fill(Easel::oval({}, 0.03, 0.03), easel.theme.outline);
}

} // namespace gridchase
