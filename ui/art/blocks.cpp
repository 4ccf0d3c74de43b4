#include "ui/art/drawings.h"

namespace gridchase {
namespace {

// Five rows of five dots, as on an old terminal.
using Glyph = std::string_view;

Glyph glyphOf(const Figure& figure) {
    constexpr std::array<Glyph, 4> breeds{" ### #   ## # ##   # ### ",  // an eye
                                          " # # ##### # # ##### # # ",  // the ghost is a #
                                          "  #    #  #####  #    #  ",  // a plus
                                          "#   # # #   #   # # #   #"}; // a cross
    switch (figure.kind) {
    case Figure::Kind::Chaser: return breeds[figure.breed % breeds.size()];
    case Figure::Kind::Fish: return "     # ## ###### ##      ";
    case Figure::Kind::Exit: return "######    #### #    #####";
    case Figure::Kind::Plank: return "# # ####### # ####### # #";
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

} // namespace

void drawBlock(Easel& easel, const Figure& figure) {
    QPainter& painter = easel.painter;
    const QColor colour = colourOf(figure, easel.theme);
    if (const Glyph glyph = glyphOf(figure); !glyph.empty()) {
        drawGlyph(easel, glyph, colour);
        return;
    }
    if (figure.kind == Figure::Kind::Alarm) {
        painter.fillRect(QRectF(0.32, -0.7, 0.12, 0.26), colour);
        painter.fillRect(QRectF(0.32, -0.38, 0.12, 0.1), colour);
        return;
    }
    painter.setTransform(Easel::turnedTo(figure.look), true);
    if (figure.kind == Figure::Kind::Rat || figure.kind == Figure::Kind::WaryRat) {
        painter.fillRect(QRectF(-0.22, -0.25, 0.56, 0.5), colour);
        painter.fillRect(QRectF(-0.5, -0.05, 0.3, 0.1), colour);
        if (figure.kind == Figure::Kind::WaryRat)
            painter.fillRect(QRectF(-0.06, -0.1, 0.24, 0.2), easel.theme.floor);
    } else {
        painter.fillRect(QRectF(-0.45, -0.45, 0.9, 0.9), colour);
        painter.fillRect(QRectF(0.1, -0.15, 0.36, 0.3), easel.theme.floor);
    }
}

} // namespace gridchase
