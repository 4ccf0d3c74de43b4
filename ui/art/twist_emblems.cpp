#include "ui/art/emblems.h"

namespace gridchase {
namespace {

void drawCalmEmblem(EmblemEasel& easel) {
    easel.crescent({-0.02, 0}, 0.3);
    easel.sparkle({0.2, -0.14}, 0.12);
}

void drawRushEmblem(EmblemEasel& easel) {
    easel.speedLines({-0.24, 0.06}, 0.2);
    easel.rat({0.04, 0.02}, 0.85, RatLook::Fierce, Aspect::Side);
}

void drawRotEmblem(EmblemEasel& easel) {
    easel.body({Easel::polygon({{-0.24, 0.36},
                                {-0.24, 0.02},
                                {-0.16, 0.1},
                                {-0.1, -0.02},
                                {-0.02, 0.08},
                                {-0.02, 0.36}})},
               0xb39a7c);
    easel.at({-0.08, -0.1}, 1, 48, [&] { easel.stake({}, 0.42, 0.1); });
    easel.body({Easel::box({0.14, 0.16, 0.09, 0.18}, 0.03)}, Easel::cream);
    easel.body({Easel::curve({0.03, 0.18}, {0.05, -0.04}, {0.33, -0.04}, {0.35, 0.18})},
               EmblemEasel::leafGreen);
}

void drawShortageEmblem(EmblemEasel& easel) {
    easel.body({Easel::polygon({{-0.2, -0.3},
                                {0.2, -0.3},
                                {0.17, -0.14},
                                {0.04, 0},
                                {0.17, 0.14},
                                {0.2, 0.3},
                                {-0.2, 0.3},
                                {-0.17, 0.14},
                                {-0.04, 0},
                                {-0.17, -0.14}})},
               0xd8f0ff);
    easel.fill(Easel::polygon({{-0.1, -0.11},
                               {0.1, -0.11},
                               {0.012, 0},
                               {0.012, 0.14},
                               {0.17, 0.29},
                               {-0.17, 0.29},
                               {-0.012, 0.14},
                               {-0.012, 0}}),
               QColor(0xe08a1f));
    for (const double y : {-0.33, 0.33})
        easel.plank({-0.27, y}, {0.27, y}, 0.08);
}

void drawTeethEmblem(EmblemEasel& easel) {
    easel.plank({-0.34, 0.22}, {0.34, 0.22}, 0.16);
    for (const double x : {-0.19, 0.02})
        easel.body({Easel::box({x, -0.2, 0.17, 0.4}, 0.03)}, Qt::white);
    easel.body({Easel::oval({-0.16, -0.2}, 0.2, 0.13), Easel::oval({0.16, -0.2}, 0.2, 0.13)},
               0xe08a5a);
    easel.body({Easel::oval({0, -0.31}, 0.07, 0.045)}, Easel::pink);
}

void drawFrontsEmblem(EmblemEasel& easel) {
    for (const double side : {-1.0, 1.0})
        easel.arrow(Easel::lines({{side * 0.36, -0.34}, {side * 0.21, -0.12}}), Qt::white, 0.1);
    easel.wedge({0, 0.24}, 0.66);
}

void drawSwarmEmblem(EmblemEasel& easel) {
    for (const QPointF place : {QPointF(-0.22, -0.17), {0.22, -0.17}, {0, 0.2}})
        easel.rat(place, 0.56);
}

void drawNervesEmblem(EmblemEasel& easel) {
    easel.rat({-0.06, 0.08}, 0.88, RatLook::Worried);
    easel.body({Easel::polygon({{0.25, -0.42}, {0.41, -0.42}, {0.33, -0.13}}),
                Easel::oval({0.33, 0.01}, 0.05, 0.05)},
               EmblemEasel::yellow);
}

void drawPatrolEmblem(EmblemEasel& easel) {
    easel.at({0, 0}, 0.82, 0, [&] { drawChaser(easel, {Figure::Kind::Chaser, {0, 1}, 0, 2}); });
}

void drawDuskEmblem(EmblemEasel& easel) {
    for (const double degrees : {25, 58, 90, 122, 155})
        easel.stroke(Easel::lines({QLineF::fromPolar(0.32, degrees).p2(),
                                   QLineF::fromPolar(0.42, degrees).p2()})
                         .translated(0, 0.06),
                     EmblemEasel::yellow, 0.055);
    easel.body({Easel::curve({-0.23, 0.08}, {-0.22, -0.25}, {0.22, -0.25}, {0.23, 0.08})},
               0xff9a3d);
    for (const auto& [y, half] : {std::pair(0.1, 0.38), {0.23, 0.22}, {0.35, 0.09}})
        easel.stroke(Easel::lines({{-half, y}, {half, y}}), QColor(0xffc9a0), 0.055);
}

void drawQuickEmblem(EmblemEasel& easel) {
    easel.speedLines({-0.2, 0}, 0.22);
    easel.paw({0.12, 0}, 0.95, 90, Easel::pink);
}

void drawTimberEmblem(EmblemEasel& easel) {
    easel.stake({-0.2, 0.28}, 0.66);
    easel.stake({0.18, 0.28}, 0.24);
    easel.arrow(Easel::lines({{0.18, -0.36}, {0.18, -0.2}}), EmblemEasel::red, 0.085);
}

void drawThievesEmblem(EmblemEasel& easel) {
    easel.rat({0, 0}, 1, RatLook::Plain);
    easel.fill(Easel::box({-0.31, -0.12, 0.62, 0.19}, 0.08), easel.theme.outline);
    for (const double x : {-0.12, 0.12})
        easel.fill(Easel::oval({x, -0.025}, 0.06, 0.04), Qt::white);
    easel.wedge({0.2, 0.28}, 0.45, -15);
}

void drawHuntEmblem(EmblemEasel& easel) {
    easel.limb(Easel::oval({}, 0.3, 0.3), EmblemEasel::red, 0.06);
    for (const Direction way : directions)
        easel.stroke(Easel::turnedTo(offset(way)).map(Easel::lines({{0.25, 0}, {0.41, 0}})),
                     Qt::white, 0.06);
    easel.paw({0, 0}, 0.6, 0, 0xffa53d);
}

} // namespace

std::span<const Emblem> twistEmblems() {
    static constexpr std::array table{
        Emblem{"calm", drawCalmEmblem},    Emblem{"rush", drawRushEmblem},
        Emblem{"rot", drawRotEmblem},      Emblem{"shortage", drawShortageEmblem},
        Emblem{"teeth", drawTeethEmblem},  Emblem{"fronts", drawFrontsEmblem},
        Emblem{"swarm", drawSwarmEmblem},  Emblem{"nerves", drawNervesEmblem},
        Emblem{"patrol", drawPatrolEmblem}};
    return table;
}

std::span<const Emblem> tierEmblems() {
    static constexpr std::array table{
        Emblem{"dusk", drawDuskEmblem}, Emblem{"quick", drawQuickEmblem},
        Emblem{"timber", drawTimberEmblem}, Emblem{"thieves", drawThievesEmblem},
        Emblem{"hunt", drawHuntEmblem}};
    return table;
}

} // namespace gridchase
