#include "ui/art/emblems.h"
#include "ui/art/night_drawings.h"

namespace gridchase {
namespace {

void drawRicochetEmblem(EmblemEasel& easel) {
    easel.body({Easel::box({-0.3, -0.38, 0.6, 0.13}, 0.02)}, EmblemEasel::steel);
    for (const double x : {-0.1, 0.1})
        easel.stroke(Easel::lines({{x, -0.38}, {x, -0.25}}), easel.theme.outline, 0.025);
    easel.arrow(Easel::lines({{-0.3, 0.26}, {-0.02, -0.15}, {0.2, 0.16}}), EmblemEasel::timber,
                0.12);
    easel.sparkle({-0.02, -0.19}, 0.15);
}

void drawTurnstileEmblem(EmblemEasel& easel) {
    easel.stake({-0.04, -0.1}, 0.32, 0.1);
    easel.stake({-0.04, 0.4}, 0.3, 0.1);
    easel.arrow(Easel::lines({{-0.36, 0}, {0.2, 0}}), Qt::white, 0.125);
}

void drawPostEmblem(EmblemEasel& easel) {
    for (const double y : {-0.06, 0.16})
        easel.plank({-0.4, y}, {0.4, y}, 0.075);
    easel.at({0, 0.14}, 0.86, 0, [&] { drawIronPost(easel); });
}

void drawGateEmblem(EmblemEasel& easel) {
    for (const double x : {-0.3, 0.3})
        easel.stake({x, 0.3}, 0.6, 0.065);
    easel.limb(Easel::lines({{-0.19, -0.13},
                             {0.19, -0.13},
                             {-0.19, 0.2},
                             {0.19, 0.2},
                             {0.19, -0.13},
                             {-0.19, -0.13},
                             {-0.19, 0.2}}),
               Qt::white, 0.07);
    easel.body({Easel::box({0.14, -0.01, 0.2, 0.08}, 0.03)}, EmblemEasel::red);
    easel.sparkle({0, -0.32}, 0.1, EmblemEasel::yellow);
}

void drawIvyEmblem(EmblemEasel& easel) {
    easel.stake({0, 0.38}, 0.76);
    easel.limb(Easel::curve({-0.3, 0.16}, {0.2, 0.36}, {-0.2, -0.2}, {0.3, -0.1}),
               QColor(EmblemEasel::leafGreen).darker(130), 0.05);
    for (const auto& [root, degrees] :
         {std::pair(QPointF(-0.2, 0.13), -40), {{0.2, -0.12}, 35}, {{0.1, 0.14}, 115}})
        easel.at(root, 1, degrees, [&] {
            easel.body({Easel::polygon({{0, 0.02},
                                        {-0.13, 0},
                                        {-0.14, -0.13},
                                        {-0.07, -0.13},
                                        {0, -0.27},
                                        {0.07, -0.13},
                                        {0.14, -0.13},
                                        {0.13, 0}})},
                       EmblemEasel::leafGreen);
            easel.stroke(Easel::lines({{0, 0}, {0, -0.15}}),
                         QColor(EmblemEasel::leafGreen).darker(160), 0.022);
        });
}

void drawTarEmblem(EmblemEasel& easel) {
    const QColor tar(0x1c1824);
    easel.fill(Easel::oval({0, 0.31}, 0.32, 0.1), tar);
    easel.plank({-0.38, -0.14}, {0.38, -0.14}, 0.3);
    easel.fill(Easel::box({-0.29, -0.3, 0.58, 0.17}, 0.07), tar);
    for (const auto& [x, drop] : {std::pair(-0.22, 0.06), {0.0, 0.3}, {0.21, 0.12}}) {
        easel.stroke(Easel::lines({{x, -0.2}, {x, drop}}), tar, 0.1);
        easel.fill(Easel::oval({x, drop}, 0.07, 0.075), tar);
        easel.fill(Easel::oval({x - 0.02, drop - 0.01}, 0.02, 0.03), Qt::white);
    }
    easel.stroke(Easel::lines({{-0.19, -0.24}, {0.02, -0.24}}), QColor(0x9a94b4), 0.03);
}

void drawOakEmblem(EmblemEasel& easel) {
    easel.plank({-0.41, 0.06}, {0.41, 0.06}, 0.2);
    easel.at({0, 0}, 1, 14, [&] {
        QPainterPath nut({-0.19, -0.06});
        nut.cubicTo({-0.22, 0.24}, {-0.06, 0.28}, {0, 0.36});
        nut.cubicTo({0.06, 0.28}, {0.22, 0.24}, {0.19, -0.06});
        drawSolid(easel, {nut}, 0xb8d94a);
        drawSolid(easel,
                  {Easel::box({-0.25, -0.25, 0.5, 0.22}, 0.11),
                   Easel::box({-0.03, -0.38, 0.06, 0.16}, 0.03)},
                  0x9a5f34);
        easel.stroke(Easel::lines({{-0.1, 0.04}, {-0.08, 0.15}}), Qt::white, 0.04);
    });
}

void drawSalvageEmblem(EmblemEasel& easel) {
    QPainterPath round;
    round.arcMoveTo({-0.32, -0.32, 0.64, 0.64}, 20);
    round.arcTo({-0.32, -0.32, 0.64, 0.64}, 20, -285);
    easel.arrow(round, EmblemEasel::leafGreen, 0.085);
    easel.plank({-0.15, 0.14}, {0.15, -0.14}, 0.15);
}

void drawSpringboardEmblem(EmblemEasel& easel) {
    easel.limb(
        Easel::lines({{-0.2, 0.37}, {0.04, 0.33}, {-0.22, 0.24}, {0.04, 0.17}, {-0.2, 0.08}}),
        EmblemEasel::steel, 0.05);
    easel.plank({-0.38, 0.06}, {0.2, 0.06}, 0.1);
    easel.arrow(Easel::curve({-0.16, -0.1}, {-0.12, -0.32}, {0.08, -0.34}, {0.22, -0.22}),
                Qt::white, 0.1);
}

} // namespace

std::span<const Emblem> fenceEmblems() {
    static constexpr std::array table{Emblem{"ricochet", drawRicochetEmblem},
                                      Emblem{"turnstile", drawTurnstileEmblem},
                                      Emblem{"post", drawPostEmblem},
                                      Emblem{"gate", drawGateEmblem},
                                      Emblem{"ivy", drawIvyEmblem},
                                      Emblem{"tar", drawTarEmblem},
                                      Emblem{"oak", drawOakEmblem},
                                      Emblem{"salvage", drawSalvageEmblem},
                                      Emblem{"springboard", drawSpringboardEmblem}};
    return table;
}

} // namespace gridchase
