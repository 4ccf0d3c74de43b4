#include "ui/art/emblems.h"
#include "ui/art/night_drawings.h"

namespace gridchase {
namespace {

void drawKennelEmblem(EmblemEasel& easel) {
    easel.body(
        {Easel::polygon({{-0.28, 0.32}, {-0.28, -0.08}, {0, -0.32}, {0.28, -0.08}, {0.28, 0.32}})},
        EmblemEasel::timber);
    easel.limb(Easel::lines({{-0.37, -0.04}, {0, -0.36}, {0.37, -0.04}}), 0x4fb0ff, 0.08);
    easel.fill(Easel::box({-0.19, -0.08, 0.38, 0.42}, 0.14), easel.theme.outline);
    for (const double x : {-0.08, 0.08})
        easel.fill(Easel::oval({x, 0.06}, 0.05, 0.04), EmblemEasel::red);
    easel.at({0, 0.23}, 1, 0, [&] {
        easel.stroke(boneShape(0.4), easel.theme.outline, 0.06);
        easel.fill(boneShape(0.4), Qt::white);
    });
}

void drawBarnEmblem(EmblemEasel& easel) {
    easel.body({Easel::polygon({{-0.33, 0.3},
                                {-0.33, -0.06},
                                {-0.22, -0.27},
                                {0, -0.38},
                                {0.22, -0.27},
                                {0.33, -0.06},
                                {0.33, 0.3}})},
               EmblemEasel::red);
    easel.limb(
        Easel::lines({{-0.38, -0.03}, {-0.24, -0.28}, {0, -0.39}, {0.24, -0.28}, {0.38, -0.03}}),
        Qt::white, 0.05);
    easel.stroke(Easel::lines({{-0.17, 0.27},
                               {0.17, -0.02},
                               {-0.17, -0.02},
                               {0.17, 0.27},
                               {-0.17, 0.27},
                               {-0.17, -0.02},
                               {0.17, -0.02},
                               {0.17, 0.27}}),
                 Qt::white, 0.05);
    easel.fill(Easel::oval({0, -0.18}, 0.055, 0.055), EmblemEasel::yellow);
}

void drawLeftoversEmblem(EmblemEasel& easel) {
    easel.at({-0.02, -0.1}, 1, -35, [&] {
        easel.body({boneShape(0.42).translated(0.12, 0)}, Easel::cream);
        drawSolid(easel, {Easel::oval({-0.1, 0}, 0.22, 0.16)}, 0xd97a3a);
    });
    drawSolid(easel, {Easel::polygon({{-0.3, 0.07}, {0.3, 0.07}, {0.36, 0.31}, {-0.36, 0.31}})},
              0x4fd0e0);
    easel.arrow(Easel::lines({{-0.14, 0.19}, {0.06, 0.19}}), Qt::white, 0.045);
}

void drawLullabyEmblem(EmblemEasel& easel) {
    easel.crescent({-0.08, 0.05}, 0.33);
    easel.stroke(Easel::curve({-0.3, 0.06}, {-0.28, 0.13}, {-0.2, 0.13}, {-0.18, 0.08}),
                 easel.theme.outline, 0.03);
    easel.limb(Easel::lines({{0.08, -0.24}, {0.3, -0.24}, {0.08, 0}, {0.3, 0}}), Qt::white, 0.06);
}

void drawTongueEmblem(EmblemEasel& easel) {
    easel.body({Easel::oval({-0.2, -0.14}, 0.19, 0.18)}, 0x7a1f35);
    const QPainterPath tongue =
        Easel::curve({-0.2, -0.08}, {-0.24, 0.44}, {0.42, 0.4}, {0.24, -0.04});
    easel.limb(tongue, Easel::pink, 0.17);
    easel.stroke(tongue, QColor(0xe0506f), 0.025);
    for (const double x : {-0.29, -0.11})
        easel.fill(Easel::polygon({{x - 0.06, -0.28}, {x + 0.06, -0.28}, {x, -0.12}}), Qt::white);
    easel.rat({0.22, -0.19}, 0.45);
}

void drawThunderEmblem(EmblemEasel& easel) {
    easel.body({Easel::oval({-0.2, -0.15}, 0.16, 0.13), Easel::oval({0, -0.25}, 0.18, 0.15),
                Easel::oval({0.21, -0.15}, 0.16, 0.13)},
               EmblemEasel::steel);
    easel.body({Easel::polygon({{-0.02, -0.2},
                                {0.17, -0.2},
                                {0.07, 0.02},
                                {0.22, 0.02},
                                {-0.12, 0.44},
                                {-0.03, 0.15},
                                {-0.18, 0.15}})},
               EmblemEasel::yellow);
}

void drawSqueezeEmblem(EmblemEasel& easel) {
    easel.painter.save();
    easel.painter.scale(0.6, 1.1);
    easel.rat({0, 0.02}, 0.9, RatLook::Worried);
    easel.painter.restore();
    for (const double side : {-1.0, 1.0})
        easel.arrow(Easel::lines({{side * 0.44, 0.1}, {side * 0.33, 0.1}}), EmblemEasel::yellow,
                    0.1);
}

} // namespace

std::span<const Emblem> penEmblems() {
    static constexpr std::array table{
        Emblem{"kennel", drawKennelEmblem},       Emblem{"barn", drawBarnEmblem},
        Emblem{"leftovers", drawLeftoversEmblem}, Emblem{"lullaby", drawLullabyEmblem},
        Emblem{"tongue", drawTongueEmblem},       Emblem{"thunder", drawThunderEmblem},
        Emblem{"squeeze", drawSqueezeEmblem}};
    return table;
}

} // namespace gridchase
