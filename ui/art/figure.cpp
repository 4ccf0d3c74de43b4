#include "ui/art/figure.h"

#include "core/strategies/strategy.h"
#include "ui/art/drawings.h"

namespace gridchase {

Figure chaserFigure(const Strategy* strategy, Cell look, int pose) {
    return {Figure::Kind::Chaser, look, static_cast<std::uint8_t>(pose),
            static_cast<std::uint8_t>(rowOf(strategy))};
}

void drawFigure(QPainter& painter, const Figure& figure, const Theme& theme, QPointF centre,
                double cellSize) {
    constexpr double smallestDrawing = 7; // pixels; below it a drawing is only a smudge
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !theme.blocks && cellSize >= smallestDrawing);
    painter.translate(centre);
    painter.scale(cellSize, cellSize);
    Easel easel{painter, theme};
    if (cellSize < smallestDrawing) {
        drawDot(easel, figure);
    } else if (theme.blocks) {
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
