#include "ui/art/drawings.h"
#include "ui/art/tile_spec.h"

// Each cell has a post, and draws its rails halfway to the next one. However old they are, rails
// end at the same points, so that any two cells meet.

namespace gridchase {
namespace {

constexpr int crackedAge = 2;
constexpr int fallingAge = Figure::plankAges - 1;

// The ends are cut square, and the wood runs past its outline, so that no joint shows.
void drawRail(Easel& easel, QPointF from, QPointF to, QPointF sag, const QColor& wood,
              double width) {
    const QPointF along = (to - from) / QLineF(from, to).length();
    const auto pass = [&](const QColor& colour, double thickness, double overrun, QPointF shift) {
        const QPainterPath path =
            Easel::lines({from, (from + to) / 2 + sag, to - along * 0.04, to + along * overrun});
        easel.painter.strokePath(path.translated(shift), QPen(colour, thickness, Qt::SolidLine,
                                                              Qt::FlatCap, Qt::RoundJoin));
    };
    pass(easel.theme.outline, width + 0.085, 0.01, {});
    pass(wood.darker(112), width, 0.04, {});
    pass(wood.lighter(118), width * 0.35, 0.04,
         (along.x() == 0 ? QPointF(-1, 0) : QPointF(0, -1)) * width * 0.28);
}

void drawRails(Easel& easel, Cell way, int age, const QColor& wood) {
    const QPointF end(way.x * 0.5, way.y * 0.5);
    const double slack = age < crackedAge ? 0 : 0.035 * (age - 1);
    if (way.x == 0) { // seen end on, one rail hides the other
        drawRail(easel, {}, end, {slack * way.y, 0}, wood, age == fallingAge ? 0.13 : 0.17);
        return;
    }
    const double spread = way.y == 0 ? 0.125 : 0.14;
    const QPointF low(0, 0.04 + spread);
    const QPointF high(0, 0.04 - spread);
    drawRail(easel, low, end + low, {0, slack}, wood, 0.105);
    if (age < fallingAge)
        drawRail(easel, high, end + high, {0, slack}, wood, 0.105);
    else if (way.x < 0) // all that is left of the upper rail
        easel.limb(Easel::lines({high, end * 0.62 + high + QPointF(0, -0.1)}), wood, 0.07);
}

void drawPost(Easel& easel, double x, int age, const QColor& wood) {
    constexpr std::array<double, Figure::plankAges> leans{0, 0, -7, 20};
    easel.painter.save();
    easel.painter.translate(x, 0.33);
    easel.painter.rotate(leans[age]);
    const QPainterPath post =
        age == fallingAge
            ? Easel::polygon({{-0.12, 0},
                              {-0.12, -0.56},
                              {-0.03, -0.44},
                              {0.04, -0.6},
                              {0.12, -0.42},
                              {0.12, 0}})
            : Easel::polygon({{-0.13, 0}, {-0.13, -0.56}, {0, -0.72}, {0.13, -0.56}, {0.13, 0}});
    easel.body({post}, wood.lighter(110));
    easel.fill(post.intersected(Easel::box({0.05, -1, 1, 1})), wood.darker(112));
    if (age < crackedAge)
        for (const double y : {-0.41, -0.17})
            easel.fill(Easel::oval({-0.01, y}, 0.028, 0.028), wood.darker(200));
    else
        easel.stroke(Easel::lines({{0.12, -0.38}, {0, -0.3}, {0.05, -0.22}, {-0.05, -0.14}}),
                     easel.theme.outline, 0.035);
    easel.painter.restore();
}

} // namespace

// With age it greys, sags and splits.
void drawPlank(Easel& easel, const Figure& figure) {
    const int age = std::min<int>(figure.pose, fallingAge);
    const QColor wood = mixed(easel.theme.wood, QColor(0x857d78), age * 0.27);
    if (figure.links == 0) { // one post alone would not look like a fence
        easel.fill(Easel::oval({0, 0.37}, 0.48, 0.08), QColor(0, 0, 0, 50));
        for (const double y : {-0.14, 0.11})
            easel.body({Easel::box({-0.48, y, 0.96, 0.1})}, wood.darker(112));
        for (const double x : {-0.23, 0.23})
            drawPost(easel, x, age, wood);
        return;
    }
    easel.fill(Easel::oval({0.03, 0.36}, 0.24, 0.09), QColor(0, 0, 0, 50));
    for (const Cell way : neighboursIn(figure.links))
        drawRails(easel, way, age, wood);
    drawPost(easel, 0, age, wood);
    // The rail that comes toward the viewer passes in front of the post.
    if (hasNeighbour(figure.links, {0, 1}))
        drawRails(easel, {0, 1}, age, wood);
}

} // namespace gridchase
