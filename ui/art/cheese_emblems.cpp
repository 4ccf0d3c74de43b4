#include "ui/art/emblems.h"
#include "ui/art/night_drawings.h"

namespace gridchase {
namespace {

void drawDairyEmblem(EmblemEasel& easel) {
    easel.body(
        {Easel::box({-0.31, -0.12, 0.34, 0.45}, 0.08), Easel::box({-0.22, -0.33, 0.16, 0.3})},
        Qt::white);
    easel.body({Easel::box({-0.24, -0.38, 0.2, 0.07}, 0.02)}, EmblemEasel::red);
    easel.fill(Easel::box({-0.31, 0.02, 0.34, 0.13}), QColor(0x8fdcff));
    easel.wedge({0.14, 0.15}, 0.75);
    easel.limb(
        Easel::lines({{0.22, -0.28}, {0.22, -0.12}, {0.22, -0.2}, {0.14, -0.2}, {0.3, -0.2}}),
        EmblemEasel::leafGreen, 0.055);
}

void drawDecoyEmblem(EmblemEasel& easel) {
    easel.at({0, 0.04}, 0.82, 0, [&] { drawDecoy(easel); });
}

void drawRindEmblem(EmblemEasel& easel) {
    easel.limb(Easel::oval({0, -0.26}, 0.1, 0.1), EmblemEasel::steel, 0.055);
    drawSolid(easel, {Easel::polygon({{-0.22, -0.17}, {0.22, -0.17}, {0.35, 0.3}, {-0.35, 0.3}})},
              0x7b869e);
    easel.wedge({0, 0.08}, 0.62);
}

void drawStringEmblem(EmblemEasel& easel) {
    easel.limb(Easel::curve({-0.2, 0.2}, {0.3, 0.5}, {0.42, 0.16}, {0.14, -0.04}), EmblemEasel::red,
               0.04);
    easel.wedge({0.1, -0.16}, 0.85, 10);
    easel.stroke(Easel::lines({{0.1, -0.32}, {0.1, 0.04}}), EmblemEasel::red, 0.055);
    easel.body({Easel::oval({-0.2, 0.19}, 0.16, 0.16)}, EmblemEasel::red);
    for (const double x : {-0.26, -0.17})
        easel.stroke(Easel::curve({x, 0.06}, {x + 0.07, 0.12}, {x + 0.07, 0.24}, {x, 0.32}),
                     Easel::pink, 0.025);
}

void drawMousetrapEmblem(EmblemEasel& easel) {
    easel.plank({-0.4, 0.22}, {0.4, 0.22}, 0.14);
    easel.limb(Easel::lines({{-0.06, 0.12}, {-0.34, -0.2}, {-0.16, -0.33}, {0.02, 0.1}}),
               EmblemEasel::steel, 0.05);
    easel.body({Easel::oval({-0.03, 0.1}, 0.07, 0.07)}, EmblemEasel::red);
    easel.wedge({0.25, 0.01}, 0.5);
    easel.arrow(Easel::curve({0, -0.35}, {0.08, -0.37}, {0.14, -0.34}, {0.19, -0.29}), Qt::white,
                0.05);
}

} // namespace

std::span<const Emblem> cheeseEmblems() {
    static constexpr std::array table{
        Emblem{"dairy", drawDairyEmblem}, Emblem{"decoy", drawDecoyEmblem},
        Emblem{"rind", drawRindEmblem}, Emblem{"string", drawStringEmblem},
        Emblem{"mousetrap", drawMousetrapEmblem}};
    return table;
}

} // namespace gridchase
