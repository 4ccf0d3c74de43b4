#include "ui/art/cat_head.h"
#include "ui/art/emblems.h"

namespace gridchase {
namespace {

void drawPounceEmblem(EmblemEasel& easel) {
    easel.speedLines({-0.24, 0.1}, 0.17);
    easel.at({0.06, -0.01}, 1, 50, [&] {
        for (const QPointF toe :
             {QPointF(-0.23, -0.1), {-0.09, -0.24}, {0.09, -0.24}, {0.23, -0.1}})
            easel.body(
                {Easel::polygon({toe - QPointF(0.04, 0), toe + QPointF(toe.x() * 0.25, -0.17),
                                 toe + QPointF(0.04, 0)})},
                Qt::white);
    });
    easel.paw({0.06, -0.01}, 1, 50, 0xffa53d);
}

void drawHissEmblem(EmblemEasel& easel) {
    CatEasel cat{{easel.painter, easel.theme}, CatBreed::Ginger, easel.theme.outline};
    easel.at({0, -0.02}, 0.9, 0, [&] {
        drawCatHead(cat, Aspect::Front, CatLook::Gaping);
        for (const double side : {-1.0, 1.0})
            easel.body({Easel::polygon(
                           {{side * 0.05, -0.04}, {side * 0.25, -0.16}, {side * 0.22, -0.03}})},
                       EmblemEasel::yellow);
    });
}

void drawAppetiteEmblem(EmblemEasel& easel) {
    easel.body({Easel::oval({}, 0.23, 0.23)}, Qt::white);
    easel.stroke(Easel::oval({}, 0.15, 0.15), QColor(0x8fb8f0), 0.035);
    easel.limb(Easel::lines({{-0.39, -0.24},
                             {-0.39, -0.08},
                             {-0.32, -0.03},
                             {-0.32, 0.28},
                             {-0.32, -0.24},
                             {-0.32, -0.03},
                             {-0.25, -0.08},
                             {-0.25, -0.24}}),
               EmblemEasel::yellow, 0.04);
    easel.body(
        {Easel::polygon(
            {{0.29, 0.29}, {0.29, -0.29}, {0.39, -0.16}, {0.4, 0.05}, {0.35, 0.06}, {0.35, 0.29}})},
        EmblemEasel::yellow);
}

void drawCatnipEmblem(EmblemEasel& easel) {
    easel.at({0, 0.01}, 0.86, 0, [&] { drawCatnip(easel); });
}

void drawWhistleEmblem(EmblemEasel& easel) {
    easel.at({-0.03, 0.06}, 1, -12, [&] {
        drawSolid(
            easel,
            {Easel::oval({0.1, 0.07}, 0.22, 0.22), Easel::box({-0.37, -0.15, 0.48, 0.16}, 0.02)},
            EmblemEasel::steel);
        easel.fill(Easel::box({-0.08, -0.17, 0.12, 0.09}), easel.theme.outline);
        easel.fill(Easel::oval({0.1, 0.08}, 0.09, 0.09), QColor(0x73809a));
    });
    for (const double x : {-0.15, 0.0, 0.15})
        easel.stroke(
            Easel::lines({{x * 0.6 - 0.05, -0.22}, {x * 1.4 - 0.05, -0.38 + std::abs(x) * 0.3}}),
            EmblemEasel::yellow, 0.055);
}

} // namespace

std::span<const Emblem> catEmblems() {
    static constexpr std::array table{
        Emblem{"pounce", drawPounceEmblem}, Emblem{"hiss", drawHissEmblem},
        Emblem{"appetite", drawAppetiteEmblem}, Emblem{"catnip", drawCatnipEmblem},
        Emblem{"whistle", drawWhistleEmblem}};
    return table;
}

} // namespace gridchase
