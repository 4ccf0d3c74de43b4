#include "ui/art/night_drawings.h"
#include "ui/art/rat_head.h"

// The King of Night Watch walks upright. He begins stately, with his sceptre; then he is enraged,
// and swings a mace; and at last he is in rags, under a broken crown.

namespace gridchase {
namespace {

enum class Temper : std::uint8_t { Stately, Enraged, Dishevelled };

Temper temperOf(const Figure& king) {
    return static_cast<Temper>(std::min<int>(king.breed, 2));
}

QColor royalFurOf(Temper temper) {
    constexpr std::array<QRgb, 3> furs{0x8478a6, 0xa8566e, 0x9a98a6};
    return furs[static_cast<std::size_t>(temper)];
}

QPainterPath spikyBall(QPointF centre, double inner, double outer, int spikes) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * spikes; ++corner)
        corners.append(
            centre +
            QLineF::fromPolar(corner % 2 == 0 ? outer : inner, corner * 180.0 / spikes).p2());
    QPainterPath ball;
    ball.addPolygon(corners);
    ball.closeSubpath();
    return ball;
}

QPainterPath royalCape(Temper temper, double sway) {
    if (temper == Temper::Dishevelled)
        return Easel::polygon({{-0.2, -0.08},
                               {-0.42, 0.34},
                               {-0.3, 0.25},
                               {-0.25 + sway, 0.42},
                               {-0.12, 0.27},
                               {0, 0.4},
                               {0.12, 0.24},
                               {0.24 + sway, 0.36},
                               {0.29, 0.18},
                               {0.38, 0.22},
                               {0.2, -0.08}});
    if (temper == Temper::Enraged) // it billows like a bat's wings
        return Easel::polygon({{-0.15, -0.1},
                               {-0.62, -0.2 + sway},
                               {-0.5, 0.04},
                               {-0.58, 0.2 + sway},
                               {-0.4, 0.24},
                               {-0.36, 0.41},
                               {0.36, 0.41},
                               {0.4, 0.24},
                               {0.58, 0.2 - sway},
                               {0.5, 0.04},
                               {0.62, -0.2 - sway},
                               {0.15, -0.1}});
    QPainterPath cape({-0.2, -0.1});
    cape.quadTo({-0.4, 0.06}, {-0.46 + sway, 0.38});
    cape.quadTo({0, 0.5}, {0.46 + sway, 0.38});
    cape.quadTo({0.4, 0.06}, {0.2, -0.1});
    cape.closeSubpath();
    return cape;
}

void drawRoyalCape(Easel& easel, Temper temper, double sway) {
    constexpr std::array<QRgb, 3> velvets{0xc92a4b, 0xf0421f, 0x86465a};
    const QPainterPath cape = royalCape(temper, sway);
    drawSolid(easel, {cape}, velvets[static_cast<std::size_t>(temper)]);
    if (temper != Temper::Stately)
        return;
    easel.fill(cape - Easel::oval({0, -0.2}, 0.95, 0.56), Easel::cream);
    for (const double x : {-0.36, -0.2, 0.0, 0.2, 0.36})
        easel.fill(Easel::oval({x + sway, 0.4 - x * x * 0.35}, 0.014, 0.022), easel.theme.outline);
}

void drawRoyalStaff(Easel& easel, Temper temper) {
    switch (temper) {
    case Temper::Stately:
        easel.limb(Easel::lines({{0, 0.26}, {0, -0.3}}), easel.theme.gold, 0.035);
        easel.body({Easel::oval({0, -0.36}, 0.07, 0.07)}, 0x3fd0e0);
        easel.fill(Easel::oval({-0.02, -0.385}, 0.022, 0.022), Qt::white);
        break;
    case Temper::Enraged:
        easel.limb(Easel::lines({{0, 0.1}, {0, -0.3}}), easel.theme.wood, 0.045);
        drawSolid(easel, {spikyBall({0, -0.38}, 0.09, 0.15, 8)}, 0xaab4c8);
        break;
    case Temper::Dishevelled:
        easel.limb(Easel::lines({{0, 0.26}, {0, -0.14}, {0.13, -0.06}}),
                   easel.theme.gold.darker(130), 0.035);
        break;
    }
    easel.body({Easel::oval({}, 0.05, 0.05)}, Easel::pink);
}

void drawRoyalCrown(Easel& easel, Temper temper) {
    const bool isBroken = temper == Temper::Dishevelled;
    const QColor gold = easel.theme.gold.darker(isBroken ? 122 : 100);
    if (temper == Temper::Stately)
        easel.body({Easel::oval({0, -0.16}, 0.16, 0.12)}, 0xc92a4b);
    const double tall = temper == Temper::Enraged ? -0.36 : -0.29;
    drawSolid(easel,
              {Easel::polygon({{-0.17, 0},
                               {-0.24, tall + 0.04},
                               {-0.09, -0.13},
                               {0, isBroken ? -0.15 : tall},
                               {0.09, isBroken ? -0.07 : -0.13},
                               {0.24, tall + 0.04},
                               {0.17, 0}})},
              gold);
    easel.fill(Easel::box({-0.17, -0.045, 0.34, 0.045}), gold.darker(130));
    easel.fill(Easel::oval({0, -0.08}, 0.036, 0.042),
               isBroken ? easel.theme.outline : QColor(0xd42a4c));
}

void drawRoyalFront(Easel& easel, const Figure& figure) {
    const Temper temper = temperOf(figure);
    const QColor fur = royalFurOf(temper);
    const double x = figure.look.x != 0 ? 0.07 : 0;
    drawSolid(easel, {Easel::oval({x, 0.19}, temper == Temper::Dishevelled ? 0.18 : 0.24, 0.21)},
              fur);
    easel.fill(Easel::oval({x * 1.5, 0.23}, 0.14, 0.14), mixed(fur, Easel::cream, 0.55));
    if (temper == Temper::Dishevelled) {
        for (const double y : {-0.05, 0.05})
            easel.stroke(Easel::lines({{x - 0.05, 0.25 + y}, {x + 0.07, 0.25 - y}}), Qt::white,
                         0.045);
        return;
    }
    easel.stroke(Easel::curve({x - 0.18, 0.06}, {x - 0.1, 0.24}, {x + 0.14, 0.24}, {x + 0.2, 0.06}),
                 easel.theme.gold, 0.035);
    easel.body({Easel::oval({x * 1.4, 0.22}, 0.04, 0.04)}, easel.theme.gold);
}

} // namespace

void drawGreatKingHead(Easel& easel, const Figure& figure) {
    constexpr std::array looks{RatLook::Haughty, RatLook::Furious, RatLook::Haggard};
    const Temper temper = temperOf(figure);
    RatHead head{royalFurOf(temper), aspectOf(figure.look),
                 looks[static_cast<std::size_t>(temper)]};
    if (figure.isDazed)
        head.look = RatLook::Dazed;
    else if (figure.isScared)
        head.look = RatLook::Worried;
    else if (figure.mood == Figure::Mood::Furious)
        head.look = RatLook::Furious;
    if (temper != Temper::Stately)
        easel.body(
            {spikyBall({-head.turn() * 0.04, 0}, 0.25, 0.39, temper == Temper::Enraged ? 12 : 7)},
            head.fur.darker(130));
    drawRatHead(easel, head);
    if (temper == Temper::Dishevelled) {
        easel.stroke(Easel::lines({{-0.22, -0.13}, {0.14, -0.2}}), Qt::white, 0.07);
        drawPart(easel, {-0.15, -0.2}, 0.9, -30, [&] { drawRoyalCrown(easel, temper); });
    } else {
        drawPart(easel, {-head.turn() * 0.03, -0.18}, 1, 0, [&] { drawRoyalCrown(easel, temper); });
    }
}

void drawGreatKing(Easel& easel, const Figure& figure) {
    const Temper temper = temperOf(figure);
    const bool isBack = aspectOf(figure.look) == Aspect::Back;
    const double step = figure.pose == 0 ? 1 : -1;
    easel.fill(Easel::oval({0, 0.42}, 0.5, 0.12), QColor(0, 0, 0, 60));
    drawPart(easel, {-0.38, 0.36}, 1, 0, [&] { drawRatTail(easel, step); });
    const auto drawFeet = [&] {
        for (const double side : {-1.0, 1.0})
            easel.body({Easel::oval({side * 0.14 + std::abs(figure.look.x) * 0.09,
                                     0.43 + side * step * 0.025},
                                    0.085, 0.04)},
                       Easel::pink);
    };
    const auto drawStaff = [&] {
        drawPart(easel, {0.44, 0.14}, 1, temper == Temper::Enraged ? 8 + step * 8 : 8,
                 [&] { drawRoyalStaff(easel, temper); });
    };
    if (isBack) {
        drawFeet();
        drawStaff();
    }
    drawRoyalCape(easel, temper, step * 0.025);
    if (!isBack) {
        drawFeet();
        drawRoyalFront(easel, figure);
        drawStaff();
    }
    if (temper == Temper::Stately)
        easel.body({Easel::box({-0.29, -0.08, 0.58, 0.15}, 0.075)}, Easel::cream);
    drawPart(easel, {0, -0.18}, 0.88, step * (temper == Temper::Dishevelled ? 7 : 2),
             [&] { drawGreatKingHead(easel, figure); });
}

} // namespace gridchase
