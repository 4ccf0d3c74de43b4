#include "ui/art/figure.h"

#include "core/strategies/strategy.h"
#include "ui/art/drawings.h"

namespace gridchase {

Figure::Kind figureKindOf(Piece piece) {
    switch (piece) {
    case Piece::Cat: return Figure::Kind::Cat;
    case Piece::Rat: return Figure::Kind::Rat;
    case Piece::WaryRat: return Figure::Kind::WaryRat;
    case Piece::Chaser: return Figure::Kind::Chaser;
    case Piece::Fish: return Figure::Kind::Fish;
    case Piece::Exit: break;
    }
    return Figure::Kind::Exit;
}

Figure chaserFigure(const Strategy* strategy, Cell look, int pose) {
    return {Figure::Kind::Chaser, look, static_cast<std::uint8_t>(pose),
            static_cast<std::uint8_t>(rowOf(strategy))};
}

QColor colourOf(const Figure& figure, const Theme& theme) {
    switch (figure.kind) {
    case Figure::Kind::Cat: return theme.cat;
    case Figure::Kind::Rat: return theme.rat;
    case Figure::Kind::WaryRat: return theme.waryRat;
    case Figure::Kind::Chaser: return theme.chasers.value(figure.breed);
    case Figure::Kind::Fish: return theme.fish;
    case Figure::Kind::Exit: return theme.exit;
    case Figure::Kind::Plank: return theme.wood.darker(100 + 25 * figure.pose);
    case Figure::Kind::CaughtCat:
    case Figure::Kind::Alarm: break;
    }
    return theme.danger;
}

void drawFigure(QPainter& painter, const Figure& figure, const Theme& theme, QPointF centre,
                double cellSize) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !theme.blocks);
    painter.translate(centre);
    painter.scale(cellSize, cellSize);
    Easel easel{painter, theme};
    if (theme.blocks) {
        drawBlock(easel, figure);
    } else {
        switch (figure.kind) {
        case Figure::Kind::Cat:
        case Figure::Kind::CaughtCat: drawCat(easel, figure); break;
        case Figure::Kind::Rat:
        case Figure::Kind::WaryRat: drawRat(easel, figure); break;
        case Figure::Kind::Alarm: drawAlarm(easel); break;
        case Figure::Kind::Chaser: drawChaser(easel, figure); break;
        case Figure::Kind::Fish: drawFish(easel); break;
        case Figure::Kind::Exit: drawExit(easel); break;
        case Figure::Kind::Plank: drawPlank(easel, figure.pose); break;
        }
    }
    painter.restore();
}

} // namespace gridchase
