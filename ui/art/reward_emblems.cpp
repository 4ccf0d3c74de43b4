#include "ui/art/emblems.h"

namespace gridchase {
namespace {

void drawNoneRewardEmblem(EmblemEasel& easel) {
    easel.stroke(Easel::oval({}, 0.32, 0.32), easel.theme.muted, 0.06);
    easel.stroke(Easel::lines({{-0.13, 0}, {0.13, 0}}), easel.theme.muted, 0.07);
}

void drawCheeseRewardEmblem(EmblemEasel& easel) {
    for (const QPointF place : {QPointF(0, -0.18), {-0.22, 0.17}, {0.22, 0.2}})
        easel.wedge(place, 0.72);
}

void drawLifeRewardEmblem(EmblemEasel& easel) {
    QPainterPath heart({0, 0.4});
    heart.cubicTo({-0.8, -0.14}, {-0.22, -0.58}, {0, -0.2});
    heart.cubicTo({0.22, -0.58}, {0.8, -0.14}, {0, 0.4});
    drawSolid(easel, {heart}, EmblemEasel::red);
    easel.at({0, 0.02}, 0.55, 0, [&] { easel.paw({}, 1, 0, Easel::cream); });
}

void drawPlanksRewardEmblem(EmblemEasel& easel) {
    easel.at({}, 1, -20, [&] {
        for (const QPointF middle : {QPointF(-0.03, 0.2), {0.04, 0}, {-0.02, -0.2}})
            easel.plank(middle - QPointF(0.38, 0), middle + QPointF(0.38, 0), 0.16);
        easel.body({Easel::box({-0.04, -0.3, 0.08, 0.6}, 0.02)}, EmblemEasel::red);
    });
}

void drawPointsRewardEmblem(EmblemEasel& easel) {
    for (const double side : {-1.0, 1.0})
        easel.limb(Easel::curve({side * 0.22, -0.26}, {side * 0.5, -0.32}, {side * 0.42, 0},
                                {side * 0.14, 0.02}),
                   easel.theme.gold.darker(115), 0.05);
    QPainterPath cup({-0.26, -0.38});
    cup.cubicTo({-0.3, 0.28}, {0.3, 0.28}, {0.26, -0.38});
    cup.closeSubpath();
    drawSolid(easel,
              {cup, Easel::box({-0.05, 0, 0.1, 0.3}), Easel::box({-0.2, 0.28, 0.4, 0.1}, 0.03)},
              easel.theme.gold);
    easel.fill(fivePointedStar({0, -0.16}, 0.15), Qt::white);
}

} // namespace

std::span<const Emblem> rewardEmblems() {
    static constexpr std::array table{
        Emblem{"none", drawNoneRewardEmblem}, Emblem{"cheese", drawCheeseRewardEmblem},
        Emblem{"life", drawLifeRewardEmblem}, Emblem{"planks", drawPlanksRewardEmblem},
        Emblem{"points", drawPointsRewardEmblem}};
    return table;
}

} // namespace gridchase
