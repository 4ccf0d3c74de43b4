#include "ui/art/cat_breeds.h"

namespace gridchase {
namespace {

constexpr QRgb headbandRed = 0xf03a4e;
constexpr QRgb calicoOrange = 0xe8802e;
constexpr QRgb calicoBrown = 0x8a5a44;

QColor furOf(CatBreed breed, const Theme& theme) {
    switch (breed) {
    case CatBreed::Ginger: break;
    case CatBreed::Soot: return 0x34313f;
    case CatBreed::Marble: return 0xf3e6cf;
    case CatBreed::Duchess: return 0xf6e4f7;
    }
    return theme.cat;
}

// Balls of fur that merge into one.
void drawFluff(Easel& easel, const QList<std::pair<QPointF, double>>& balls, const QColor& fur) {
    QPainterPath fluff;
    fluff.setFillRule(Qt::WindingFill);
    for (const auto& [at, radius] : balls)
        fluff.addEllipse(at, radius, radius);
    drawSolid(easel, {fluff}, fur);
}

void drawRingedTail(Easel& easel, const QPainterPath& tail) {
    easel.limb(tail, easel.theme.cat, 0.1);
    // Dashes of the pen make the rings.
    QPen rings(easel.theme.cat.darker(140), 0.1, Qt::SolidLine, Qt::FlatCap);
    rings.setDashPattern({0.5, 0.9});
    rings.setDashOffset(0.5);
    easel.painter.strokePath(tail, rings);
    easel.fill(Easel::oval(tail.currentPosition(), 0.052, 0.052), rings.color());
}

void drawTiara(Easel& easel, double x) {
    const QPainterPath tiara = Easel::polygon({{-0.13, -0.23},
                                               {-0.16, -0.39},
                                               {-0.07, -0.32},
                                               {0, -0.46},
                                               {0.07, -0.32},
                                               {0.16, -0.39},
                                               {0.13, -0.23}})
                                   .translated(x, 0);
    easel.stroke(tiara, easel.theme.outline, 0.06);
    easel.fill(tiara, easel.theme.gold);
    easel.fill(Easel::oval({x, -0.29}, 0.036, 0.042), QColor(0xd6308c));
}

} // namespace

Theme themeInCoatOf(CatBreed breed, const Theme& theme) {
    Theme coated = theme;
    coated.cat = furOf(breed, theme);
    if (breed == CatBreed::Soot && theme.floor.lightness() < 128)
        coated.outline = 0xd9d6f2;
    return coated;
}

QColor CatEasel::irisColour() const {
    constexpr std::array<QRgb, catBreeds.size()> irises{0x2f9e63, 0xf2b705, 0xc9701c, 0x3b8fe8};
    return irises[static_cast<std::size_t>(breed)];
}

Coat CatEasel::coat(int girth) const {
    return {theme.cat,
            cream,
            cream,
            0.19 + 0.018 * girth,
            0.11,
            isStriped(),
            breed == CatBreed::Marble ? QColor(calicoOrange) : QColor()};
}

void drawBehindCatHead(CatEasel& easel, const CatHead& head) {
    if (easel.breed == CatBreed::Soot) {
        for (const QPointF end : {QPointF(-0.45, -0.33), {-0.46, -0.15}})
            easel.body({Easel::polygon({{-0.28, -0.16}, end, end + QPointF(0.03, 0.09)})},
                       headbandRed);
    } else if (easel.breed == CatBreed::Marble) {
        for (const QPointF tip : head.earTips) {
            const bool isEarFlat = std::abs(tip.x()) > 0.4;
            const QPointF tuft = isEarFlat ? QPointF(0, -0.13) : QPointF(tip.x() * 0.45, 0);
            easel.stroke(Easel::lines({tip + tuft, tip, tip + tuft * 0.8 + QPointF(0, 0.07)}),
                         easel.theme.outline, 0.06);
        }
    } else if (easel.breed == CatBreed::Duchess) {
        QList<std::pair<QPointF, double>> ruff;
        for (int degrees = 175; degrees <= 365; degrees += 27) {
            const QPointF at = QLineF::fromPolar(1, degrees).p2();
            ruff.append({{at.x() * (0.35 - head.turn() * 0.03), 0.03 + at.y() * 0.24}, 0.105});
        }
        drawFluff(easel, ruff, 0xd9b3ea);
    }
}

void drawCatHeadMarkings(CatEasel& easel, const CatHead& head) {
    if (easel.breed == CatBreed::Marble) {
        const double x = head.turn() * 0.07;
        easel.fill(head.skull & Easel::oval({x - 0.24, -0.12}, 0.22, 0.23), calicoOrange);
        easel.fill(head.skull & Easel::oval({x + 0.25, -0.2}, 0.19, 0.17), calicoBrown);
    } else if (easel.isStriped() && head.aspect != Aspect::Back) {
        for (const double x : {-0.075, 0.0, 0.075})
            easel.fill(Easel::polygon({{x - 0.028, -0.262}, {x + 0.028, -0.262}, {x * 0.8, -0.14}})
                           .translated(head.turn() * 0.04, 0),
                       easel.theme.cat.darker(140));
    }
}

void drawCatHeadwear(CatEasel& easel, const CatHead& head) {
    if (easel.breed == CatBreed::Soot)
        easel.stroke(Easel::curve({-0.28, -0.14}, {-0.12, -0.22}, {0.12, -0.22}, {0.28, -0.14}),
                     headbandRed, 0.095);
    else if (easel.breed == CatBreed::Duchess)
        drawTiara(easel, head.turn() * 0.01);
}

void drawCatTail(CatEasel& easel, const QPainterPath& tail) {
    const auto along = [&](double share, double radius) {
        return std::pair(tail.pointAtPercent(share), radius);
    };
    switch (easel.breed) {
    case CatBreed::Ginger: drawRingedTail(easel, tail); break;
    case CatBreed::Soot:
        easel.limb(tail, easel.theme.cat, 0.08);
        easel.fill(Easel::oval(tail.currentPosition(), 0.05, 0.05), Easel::cream);
        break;
    case CatBreed::Marble:
        drawFluff(easel, {along(0.06, 0.07), along(0.24, 0.095)}, calicoBrown);
        break;
    case CatBreed::Duchess:
        drawFluff(easel,
                  {along(0.05, 0.06), along(0.22, 0.07), along(0.42, 0.09), along(0.64, 0.11),
                   along(0.86, 0.1)},
                  0xd9b3ea);
        break;
    }
}

} // namespace gridchase
