#include "ui/art/drawings.h"
#include "ui/art/tile_spec.h"

namespace gridchase {
namespace {

// Five rows of five dots, as on an old terminal.
using Glyph = std::string_view;

Glyph glyphOf(const Figure& figure) {
    constexpr std::array<Glyph, 7> breeds{" ### #   ## # ##   # ### ",  // an eye
                                          " # # ##### # # ##### # # ",  // the ghost is a #
                                          "  #    #  #####  #    #  ",  // a plus
                                          "#   # # #   #   # # #   #",  // a cross
                                          "#   ####### # # ###   #  ",  // a fox's head
                                          "#   ### ######## # #     ",  // a bat
                                          "  #  ###### # ###########"}; // a robot's
    constexpr std::array<Glyph, Figure::wedgesInWheel> cheeses{
        "      #    ##   ###      ", " ##  ###  # #  ###   ##  ", " ### ### ## ######   ##  ",
        " ### ### ## ###### # ### "};
    constexpr std::array<Glyph, 4> medals{" ### #   ##   ##   # ### ", " ### #   ## # ##   # ### ",
                                          " ### ####### ####### ### ", " ### ############### ### "};
    switch (figure.kind) {
    case Figure::Kind::Medal: return medals[figure.pose % medals.size()];
    case Figure::Kind::Chaser: return breeds[figure.breed % breeds.size()];
    case Figure::Kind::Fish: return "     # ## ###### ##      ";
    case Figure::Kind::Exit:
        return figure.pose == 0 ? "######    #### #    #####" : "###### # ## # ## # ######";
    case Figure::Kind::Plank: return figure.links == 0 ? "# # ####### # ####### # #" : Glyph();
    case Figure::Kind::Hole:
        return figure.pose == 0 ? " ### #   ##   ##   ##   #" : " ### #   ### ###   ##   #";
    case Figure::Kind::Cheese:
        return cheeses[std::clamp<int>(figure.pose, 1, Figure::wedgesInWheel) - 1];
    case Figure::Kind::Catnip: return "  #  # # # ### # # # ### ";
    case Figure::Kind::Bell: return "  #   ###  ### #####  #  ";
    case Figure::Kind::Star: return "  #  ##### ###  ### #   #";
    default: return {};
    }
}

void drawGlyph(Easel& easel, Glyph glyph, const QColor& colour) {
    constexpr int side = 5;
    constexpr double dot = 0.18;
    for (int index = 0; index < std::ssize(glyph); ++index) {
        const int row = index / side;
        if (glyph[index] != ' ')
            easel.painter.fillRect(QRectF((index % side - 2.5) * dot, (row - 2.5) * dot, dot, dot),
                                   colour);
    }
}

// The small figures, as bars. Those that have a direction face right.
QList<QRectF> barsOf(const Figure& figure) {
    switch (figure.kind) {
    case Figure::Kind::Alarm: return {{0.32, -0.7, 0.12, 0.26}, {0.32, -0.38, 0.12, 0.1}};
    case Figure::Kind::Plate:
        return {{-0.55, 0.46, 1.1, 0.1}, {-0.6, 0.3, 0.1, 0.2}, {0.5, 0.3, 0.1, 0.2}};
    case Figure::Kind::Post: return {{-0.23, -0.23, 0.46, 0.46}};
    case Figure::Kind::PostHole: return {{-0.1, -0.1, 0.2, 0.2}};
    case Figure::Kind::Wedge: return {{-0.16, -0.16, 0.16, 0.16}, {-0.16, 0, 0.32, 0.16}};
    case Figure::Kind::WornBell: return {{-0.07, 0.3, 0.14, 0.12}, {-0.15, 0.42, 0.3, 0.18}};
    case Figure::Kind::Mouthful: return {{0.14, -0.06, 0.46, 0.12}, {0.56, 0, 0.12, 0.24}};
    case Figure::Kind::Fright:
        return {{-0.45, -0.55, 0.12, 0.2}, {-0.06, -0.68, 0.12, 0.2}, {0.33, -0.55, 0.12, 0.2}};
    case Figure::Kind::Daze: {
        const double hop = figure.pose == 0 ? 0.05 : -0.05;
        return {{-0.4, -0.64 + hop, 0.15, 0.15},
                {-0.07, -0.64 - hop, 0.15, 0.15},
                {0.26, -0.64 + hop, 0.15, 0.15}};
    }
    case Figure::Kind::Track:
        return {{-0.14, -0.21, 0.14, 0.14}, {0, -0.07, 0.14, 0.14}, {-0.14, 0.07, 0.14, 0.14}};
    default: return {};
    }
}

void drawBars(Easel& easel, const Figure& figure, const QColor& colour) {
    if (figure.kind == Figure::Kind::Mouthful || figure.kind == Figure::Kind::Track)
        easel.painter.setTransform(Easel::turnedTo(figure.look), true);
    const QList<QRectF> bars = barsOf(figure);
    // These lie over a block of nearly their own colour.
    if (figure.kind == Figure::Kind::Wedge || figure.kind == Figure::Kind::WornBell)
        for (const QRectF& bar : bars)
            easel.painter.fillRect(bar.adjusted(-0.06, -0.06, 0.06, 0.06), easel.theme.outline);
    for (const QRectF& bar : bars)
        easel.painter.fillRect(bar, colour);
}

// A line of dots, which thin with age.
void drawBlockFence(Easel& easel, const Figure& figure, const QColor& colour) {
    const double dot = 0.26 - 0.045 * figure.pose;
    easel.painter.fillRect(QRectF(-0.23, -0.23, 0.46, 0.46), colour);
    for (const Cell link : neighboursIn(figure.links)) {
        const QPointF way(link.x, link.y);
        for (const double along : {0.3, 0.5})
            easel.painter.fillRect(QRectF(way * along - QPointF(dot, dot) / 2, QSizeF(dot, dot)),
                                   colour);
    }
}

void drawBlockCat(Easel& easel, const Figure& figure, const QColor& colour) {
    const double gape = figure.mood == Figure::Mood::Gaping ? 0.56 : 0.3;
    easel.painter.setTransform(Easel::turnedTo(figure.look), true);
    easel.painter.fillRect(QRectF(-0.45, -0.45, 0.9, 0.9), colour);
    easel.painter.fillRect(QRectF(0.1, -gape / 2, 0.36, gape), easel.theme.floor);
    // One notch in its back for each breed after the first.
    for (int notch = 0; notch < figure.breed; ++notch)
        easel.painter.fillRect(
            QRectF(-0.46, (notch - figure.breed / 2.0) * 0.26 + 0.07, 0.24, 0.12),
            easel.theme.floor);
}

void drawBlockRat(Easel& easel, const Figure& figure, const QColor& colour) {
    QPainter& painter = easel.painter;
    painter.save();
    painter.setTransform(Easel::turnedTo(figure.look), true);
    if (figure.kind == Figure::Kind::King)
        painter.scale(1.35, 1.35);
    painter.fillRect(QRectF(-0.22, -0.25, 0.56, 0.5), colour);
    painter.fillRect(QRectF(-0.5, -0.05, 0.3, 0.1), colour);
    if (figure.kind == Figure::Kind::WaryRat)
        painter.fillRect(QRectF(-0.06, -0.1, 0.24, 0.2), easel.theme.floor);
    if (figure.kind == Figure::Kind::Gnawer)
        for (const double y : {-0.18, 0.04})
            painter.fillRect(QRectF(0.34, y, 0.24, 0.14), Qt::white);
    painter.restore();
    if (figure.kind == Figure::Kind::King) {
        painter.translate(0, -0.3);
        painter.scale(0.75, 0.75);
        drawGlyph(easel, "     # # ###########     ", easel.theme.gold);
    }
}

} // namespace

void drawBlock(Easel& easel, const Figure& figure) {
    QPainter& painter = easel.painter;
    const QColor colour = colourOf(figure, easel.theme);
    if (const Glyph glyph = glyphOf(figure); !glyph.empty()) {
        if (figure.isScared)
            painter.scale(0.8, 0.8);
        drawGlyph(easel, glyph, colour);
        return;
    }
    switch (figure.kind) {
    case Figure::Kind::Cat:
    case Figure::Kind::CatFace:
    case Figure::Kind::CaughtCat: drawBlockCat(easel, figure, colour); break;
    case Figure::Kind::Rat:
    case Figure::Kind::WaryRat:
    case Figure::Kind::Gnawer:
    case Figure::Kind::King: drawBlockRat(easel, figure, colour); break;
    case Figure::Kind::Plank: drawBlockFence(easel, figure, colour); break;
    default: drawBars(easel, figure, colour); break;
    }
}

} // namespace gridchase
