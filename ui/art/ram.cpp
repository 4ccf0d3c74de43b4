#include "ui/art/night_drawings.h"
#include "ui/art/rat_head.h"

// A bull of a rat, in an iron helmet with a ram's horns.

namespace gridchase {
namespace {

constexpr QRgb ramFur = 0xa8603c;
constexpr QRgb ramIron = 0x9aa7bd;
constexpr QRgb ramHorn = 0xf7e3b0;

// It curls from the origin up, round to the right and back in.
void drawRamHorn(Easel& easel) {
    QPainterPath horn({-0.04, -0.04});
    horn.cubicTo({0.04, -0.3}, {0.42, -0.24}, {0.39, 0.06});
    horn.cubicTo({0.37, 0.28}, {0.12, 0.32}, {0.08, 0.13});
    horn.cubicTo({0.16, 0.21}, {0.25, 0.14}, {0.24, 0.04});
    horn.cubicTo({0.23, -0.05}, {0.12, -0.04}, {0.07, 0.06});
    horn.closeSubpath();
    drawSolid(easel, {horn}, ramHorn);
    for (const auto& [from, to] : {std::pair(QPointF(0.09, -0.16), QPointF(0.13, -0.04)),
                                   {{0.25, -0.17}, {0.2, -0.04}},
                                   {{0.37, -0.03}, {0.26, 0.02}},
                                   {{0.34, 0.16}, {0.25, 0.11}}})
        easel.stroke(Easel::lines({from, to}), QColor(ramHorn).darker(145), 0.022);
}

void drawRamHelmet(Easel& easel, Aspect aspect) {
    const double brim = aspect == Aspect::Back ? 0.1 : -0.115;
    QPainterPath dome({-0.28, brim});
    dome.cubicTo({-0.3, -0.42}, {0.3, -0.42}, {0.28, brim});
    dome.closeSubpath();
    drawSolid(easel, {Easel::polygon({{-0.06, -0.26}, {0, -0.44}, {0.06, -0.26}}), dome}, ramIron);
    easel.fill(Easel::box({-0.275, brim - 0.065, 0.55, 0.065}), QColor(ramIron).darker(150));
    for (const double x : {-0.14, 0.0, 0.14})
        easel.fill(Easel::oval({x, brim - 0.033}, 0.02, 0.02), Qt::white);
}

void drawSnort(Easel& easel, QPointF nose, double side, double drift) {
    for (const auto& [way, radius] :
         {std::pair(QPointF(0.13, 0.13), 0.04), {{0.2 + drift, 0.22}, 0.065}})
        easel.fill(Easel::oval(nose + QPointF(way.x() * side, way.y()), radius, radius), Qt::white);
}

} // namespace

void drawRamHead(Easel& easel, const Figure& figure) {
    const bool isFurious = figure.mood == Figure::Mood::Furious;
    RatHead head{ramFur, aspectOf(figure.look), isFurious ? RatLook::Furious : RatLook::Fierce,
                 0.05};
    if (figure.isDazed)
        head.look = RatLook::Dazed;
    const auto horn = [&](QPointF root, double side) {
        easel.painter.save();
        easel.painter.translate(root);
        easel.painter.scale(side * 0.95, 0.95);
        drawRamHorn(easel);
        easel.painter.restore();
    };
    drawRatHead(easel, head);
    drawRamHelmet(easel, head.aspect);
    if (head.aspect == Aspect::Side) {
        horn({-0.05, -0.2}, -1);
    } else {
        horn({-0.19, -0.2}, -1);
        horn({0.19, -0.2}, 1);
    }
    if (head.aspect == Aspect::Back || !isFurious)
        return;
    drawSnort(easel, head.nose(), head.aspect == Aspect::Side ? 0.1 : 1.3, figure.pose % 2 * 0.04);
    if (head.aspect == Aspect::Front)
        drawSnort(easel, head.nose(), -1.3, figure.pose % 2 * 0.04);
}

void drawRam(Easel& easel, const Figure& figure) {
    const Aspect aspect = aspectOf(figure.look);
    const Coat coat{QColor(ramFur).darker(112), mixed(ramFur, Easel::cream, 0.4), Easel::pink, 0.27,
                    0.13};
    // It lowers its head to charge, and lets it loll when it is stunned.
    const bool isFurious = figure.mood == Figure::Mood::Furious;
    const QPointF neck(aspect == Aspect::Side ? 0.02 : 0, isFurious ? 0.14 : 0.06);
    const double lowered = isFurious && aspect == Aspect::Side ? 16 : 0;
    drawAnimal(
        easel, aspect, figure.pose, coat,
        [&] {
            drawPart(easel, neck, 1, figure.isDazed ? -12 : lowered,
                     [&] { drawRamHead(easel, figure); });
        },
        [&] {
            if (aspect != Aspect::Front)
                drawPart(easel, {-0.03, 0}, 0.9, aspect == Aspect::Back ? -110 : 0,
                         [&] { drawRatTail(easel, gaitOf(figure.pose).swing); });
        });
}

} // namespace gridchase
