#include "ui/art/drawings.h"
#include "ui/art/tile_spec.h"

#include <algorithm>
#include <array>
#include <span>

// Each cell has a stout post, and a picket and two rails halfway to the next one. However old they
// are, rails end at the same points, so that any two cells meet.

namespace gridchase {
namespace {

constexpr int crackedAge = 2;
constexpr int fallingAge = Figure::plankAges - 1;

constexpr QPointF postFoot(0, 0.25);
constexpr double picketShare = 0.345; // of the way to the next post
constexpr std::array railHeights{0.14, 0.36};
constexpr QPointF shadowPerHeight(0.52, 0.2);

QPointF groundAlong(Cell way, double share) {
    return postFoot + QPointF(way.x, way.y) * share;
}

// A fence that ran straight away from the viewer would be only a line, so it zigzags.
QPointF picketFoot(Cell way) {
    return way.x == 0 ? postFoot + QPointF(0.34, 0.2) * way.y : groundAlong(way, picketShare);
}

void drawFenceShadow(Easel& easel, const QList<Cell>& ways) {
    QPainterPath shadow;
    const auto addBar = [&](QPointF from, QPointF to, double width) {
        const QLineF normal = QLineF(from, to).normalVector().unitVector();
        const QPointF side = QPointF(normal.dx(), normal.dy()) * width / 2;
        shadow.addPath(Easel::polygon({from + side, to + side, to - side, from - side}));
    };
    addBar(postFoot, postFoot + shadowPerHeight * 0.85, 0.2);
    for (const Cell way : ways) {
        addBar(picketFoot(way), picketFoot(way) + shadowPerHeight * 0.6, 0.15);
        if (way.x != 0)
            addBar(postFoot + shadowPerHeight * 0.3, groundAlong(way, 0.5) + shadowPerHeight * 0.3,
                   0.08);
    }
    shadow.setFillRule(Qt::WindingFill);
    easel.fill(shadow, QColor(0, 0, 0, 62));
}

// The ends are cut square, and the wood runs past its outline, so that no joint shows.
void drawRail(Easel& easel, QPointF from, QPointF bend, QPointF to, const QColor& wood) {
    const QPointF along = (to - bend) / QLineF(bend, to).length();
    const auto pass = [&](const QColor& colour, double width, double overrun) {
        easel.stroke(Easel::lines({from, bend, to + along * overrun}),
                     QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    };
    pass(easel.theme.outline, 0.14, 0.01);
    pass(wood.darker(108), 0.085, 0.04);
}

void drawRails(Easel& easel, Cell way, int age, const QColor& wood) {
    const QPointF sag(0, age < crackedAge ? 0 : 0.025 * (age - 1));
    for (const double height : std::span(railHeights).first(age == fallingAge ? 1 : 2)) {
        const QPointF up(0, -height);
        drawRail(easel, postFoot + up, picketFoot(way) + up + sag, groundAlong(way, 0.5) + up,
                 wood);
    }
}

struct Stake {
    double half; // of its width
    double height;
    double lean = 0; // degrees
    bool isBroken = false;
};

// Pointed, and lit from the left.
void drawStake(Easel& easel, QPointF foot, const Stake& stake, const QColor& wood) {
    const auto& [half, height, lean, isBroken] = stake;
    const QTransform place = QTransform::fromTranslate(foot.x(), foot.y()).rotate(lean);
    const double shoulder = half * 1.15 - height;
    const QPointF top(0, isBroken ? shoulder + 0.07 : -height);
    const double right = isBroken ? -height : shoulder;
    const QPainterPath whole = place.map(
        Easel::polygon({{-half, 0}, {-half, shoulder}, top, {half, right}, {half, 0}, {0, 0.03}}));
    easel.stroke(whole, easel.theme.outline, 0.075);
    easel.fill(whole, mixed(wood, Qt::white, 0.16));
    easel.fill(place.map(Easel::polygon(
                   {top, {half, right}, {half, 0}, {half * 0.25, 0.025}, {half * 0.25, shoulder}})),
               wood.darker(112));
    if (!isBroken)
        easel.fill(
            place.map(Easel::polygon({{-half, shoulder}, top, {half * 0.25, shoulder + 0.02}})),
            mixed(wood, Easel::cream, 0.7));
}

void drawPicket(Easel& easel, Cell way, int age, const QColor& wood) {
    constexpr std::array<Stake, Figure::plankAges> near{
        {{0.085, 0.55}, {0.085, 0.55, 7}, {0.08, 0.42, 13, true}, {0.075, 0.17, 20, true}}};
    constexpr std::array<Stake, Figure::plankAges> far{
        {{0.085, 0.55}, {0.085, 0.52, -3}, {0.08, 0.52, -10}, {0.075, 0.3, -24, true}}};
    const bool isNear = way.y > 0 || (way.y == 0 && way.x > 0);
    drawStake(easel, picketFoot(way), (isNear ? near : far)[age], wood);
}

void drawPost(Easel& easel, int age, const QColor& wood) {
    constexpr std::array<Stake, Figure::plankAges> posts{
        {{0.13, 0.78}, {0.13, 0.78}, {0.125, 0.74, -6}, {0.115, 0.6, 17, true}}};
    drawStake(easel, postFoot, posts[age], wood);
    if (age < crackedAge)
        for (const double height : railHeights)
            easel.fill(Easel::oval(postFoot - QPointF(0.02, height + 0.06), 0.026, 0.026),
                       wood.darker(220));
    else if (age == crackedAge)
        easel.stroke(Easel::lines({{0.07, -0.25}, {-0.05, -0.17}, {0.02, -0.08}, {-0.07, 0}}),
                     easel.theme.outline, 0.035);
}

} // namespace

// With age it greys, leans and splits.
void drawPlank(Easel& easel, const Figure& figure) {
    const int age = std::min<int>(figure.pose, fallingAge);
    const QColor wood = mixed(easel.theme.wood, QColor(0x857d78), age * 0.27);
    // One post alone would not look like a fence.
    const QList<Cell> ways =
        figure.links == 0 ? QList<Cell>{{-1, 0}, {1, 0}} : neighboursIn(figure.links);
    drawFenceShadow(easel, ways);
    for (const Cell way : ways)
        drawRails(easel, way, age, wood);
    for (const Cell way : ways)
        if (way.y <= 0)
            drawPicket(easel, way, age, wood);
    drawPost(easel, age, wood);
    for (const Cell way : ways)
        if (way.y > 0)
            drawPicket(easel, way, age, wood);
}

void drawFallingPost(Easel& easel) {
    for (const double x : {-0.24, 0.24})
        easel.stroke(Easel::lines({{x, -0.68}, {x, -0.2}}), faded(easel.theme.text, 0.5), 0.04);
    drawPost(easel, 0, easel.theme.wood);
}

void drawPostHole(Easel& easel) {
    easel.fill(Easel::oval(postFoot, 0.26, 0.13), easel.theme.wood);
    easel.fill(Easel::oval(postFoot, 0.17, 0.075), easel.theme.outline);
}

} // namespace gridchase
