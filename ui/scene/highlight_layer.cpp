#include "ui/scene/highlight_layer.h"

#include "core/base/text.h"
#include "ui/art/drawings.h"
#include "ui/scene/clear_places.h"
#include "ui/scene/props.h"

#include <QtMath>

namespace gridchase {

QRegion HighlightLayer::refresh() {
    const Highlights& highlights = stage().highlights;
    Subject now{highlights, highlights.showsLine ? state().grid : Grid()};
    if (stage().hasCat && (highlights.hint || camera().cellSize() < scenery().scaled(8)))
        now.cat = state().cat.cell;
    if (highlights.selectedChaser && *highlights.selectedChaser < state().chasers.size())
        now.selected = state().chasers[*highlights.selectedChaser].cell;
    for (const Tag& tag : highlights.tags)
        now.tagPlaces.append(placeFor(tag));
    const bool hasMoved = std::exchange(gestureProgress_, gestureProgress()) != gestureProgress();
    if (std::exchange(subject_, now) != now)
        return scenery().view;
    return highlights.gesture && hasMoved ? gestureRect(*highlights.gesture) : QRegion();
}

void HighlightLayer::frameCell(QPainter& painter, Cell cell, const QPen& pen, double grow) const {
    const double size = camera().cellSize();
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(camera().rectOf(cell).marginsAdded(QMarginsF() + size * grow), size / 5,
                            size / 5);
}

double HighlightLayer::ringRadius() const {
    return std::max(scenery().scaled(8), camera().cellSize() * 0.72);
}

void HighlightLayer::ringCell(QPainter& painter, Cell cell, const QPen& pen) const {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(camera().centreOf(cell), ringRadius(), ringRadius());
}

// There can be 110,000, so one ring is drawn and then copied, and far out it stands for a block of
// cells.
void HighlightLayer::ringOutOfReach(QPainter& painter) const {
    if (subject_.highlights.outOfReach.isEmpty())
        return;
    const QPen red = pen(theme().danger, 0.08);
    const int reach = qCeil(ringRadius() + red.widthF());
    QImage ring(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
    ring.fill(Qt::transparent);
    QPainter ringPainter(&ring);
    ringPainter.setRenderHint(QPainter::Antialiasing);
    ringPainter.setPen(red);
    ringPainter.drawEllipse(QPointF(reach, reach), ringRadius(), ringRadius());
    ringPainter.end();

    const int block = qFloor(2 * ringRadius() / camera().cellSize());
    const QRect inView = camera().cellsIn(scenery().view + (QMargins() + 2 * reach)) &
                         QRect(0, 0, state().grid.width(), state().grid.height());
    const int columns = state().grid.width() / block + 1;
    std::vector<bool> isRinged(static_cast<std::size_t>(columns) *
                               (state().grid.height() / block + 1));
    for (const Cell cell : subject_.highlights.outOfReach) {
        if (!inView.contains(cell.x, cell.y))
            continue;
        if (const int place = cell.y / block * columns + cell.x / block; !isRinged[place]) {
            isRinged[place] = true;
            painter.drawImage(camera().centreOf(cell).toPoint() - QPoint(reach, reach), ring);
        }
    }
}

QPointF HighlightLayer::placeFor(const Tag& tag) const {
    if (tag.dodgesPieces)
        return clearPlaceBeside(tag.cell, sizeOfTag(tag.text), state(), camera());
    return camera().centreOf(tag.cell) - QPointF(0, camera().cellSize() / 2 + scenery().scaled(16));
}

void HighlightLayer::drawTagOver(QPainter& painter, const Tag& tag) const {
    drawTag(painter, placeFor(tag), tag.text, theme().text);
}

void HighlightLayer::drawGhost(QPainter& painter, const Figure& figure, QPointF place) const {
    // Drawn apart first, or its outlines would show through its body.
    const int side = qCeil(camera().cellSize() * figureReach);
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter spritePainter(&sprite);
    drawFigure(spritePainter, figure, theme(), QPointF(side, side) / 2, camera().cellSize() * 0.8);
    spritePainter.end();
    painter.setOpacity(0.55);
    painter.drawImage(camera().centreOf(place) - QPointF(side, side) / 2, sprite);
    painter.setOpacity(1);
}

void HighlightLayer::drawAnswer(QPainter& painter, const Answer& answer) const {
    if (answer.plank)
        drawGhost(painter, plankFigure(state().grid, *answer.plank), placeOf(*answer.plank));
    else if (answer.cat.cell != answer.cat.from)
        drawGhost(painter, {Figure::Kind::Cat, offset(answer.cat.facing)},
                  placeOf(answer.cat.cell));
    const QRect inView = camera().cellsIn(scenery().view) + (QMargins() + 1);
    for (const Chaser& chaser : answer.chasers) {
        if (!inView.contains(chaser.cell.x, chaser.cell.y))
            continue;
        const QColor colour = theme().colourOf(chaser.strategy);
        frameCell(painter, chaser.cell, pen(colour, 0.045, Qt::DashLine), -0.04);
        if (chaser.cell == chaser.from)
            continue;
        drawGhost(painter, chaserFigure(chaser.strategy), placeOf(chaser.cell));
        const QPointF tip = camera().centreOf(placeOf(chaser, 0.64));
        QLineF shaft(tip, camera().centreOf(placeOf(chaser, 0.36)));
        painter.setPen(pen(theme().text, 0.05));
        painter.drawLine(shaft);
        shaft.setLength(camera().cellSize() * 0.15);
        for (const double turn : {40, -80}) {
            shaft.setAngle(shaft.angle() + turn);
            painter.drawLine(shaft);
        }
    }
    if (answer.isFatal)
        frameCell(painter, answer.cat.cell, pen(theme().danger, 0.1));
}

void HighlightLayer::drawLetters(QPainter& painter) const {
    char letter = 'A';
    for (const Cell cell : subject_.highlights.lettered) {
        frameCell(painter, cell, pen(theme().text, 0.05));
        // Two letters may name one cell.
        const bool isShared = subject_.highlights.lettered.count(cell) > 1;
        const QPointF aside(isShared ? scenery().scaled(22) * (letter - 'A') : 0, 0);
        drawTag(painter, camera().centreOf(cell) + aside, QChar::fromLatin1(letter++),
                theme().text);
    }
}

// As a line is begun both are in one cell, which then is point 1.
void HighlightLayer::drawSketchPoints(QPainter& painter, const Sketch& sketch) const {
    frameCell(painter, sketch.brush, pen(theme().outline, 0.2), 0.06);
    frameCell(painter, sketch.brush, pen(theme().cat, 0.12), 0.06);
    const int count = sketch.points[0] == sketch.points[1] ? 1 : 2;
    for (int index = 0; index < count; ++index)
        drawTag(painter, camera().centreOf(sketch.points[index]), QString::number(index + 1),
                subject_.highlights.showsLine ? theme().accent : faded(theme().muted, 0.7));
}

void HighlightLayer::drawHint(QPainter& painter, Move move) const {
    if (const Lay* lay = std::get_if<Lay>(&move)) {
        drawGhost(painter, plankFigure(state().grid, lay->cell), placeOf(lay->cell));
        frameCell(painter, lay->cell, pen(theme().exit, 0.1));
        drawTagOver(painter, {lay->cell, Text::tr("Plank")});
        return;
    }
    const QPointF cat = camera().centreOf(state().cat.cell);
    const double size = std::max(scenery().scaled(20), camera().cellSize());
    const Direction* way = std::get_if<Direction>(&move);
    if (way == nullptr) {
        ringCell(painter, state().cat.cell, pen(theme().exit, 0.1));
        drawTag(painter, cat - QPointF(0, size * 0.72), Text::tr("Wait"), theme().exit);
        return;
    }
    painter.save();
    painter.translate(cat);
    painter.scale(size, size);
    painter.setTransform(Easel::turnedTo(offset(*way)), true);
    Easel{painter, theme()}.body({Easel::polygon({{0.42, -0.11},
                                                  {0.78, -0.11},
                                                  {0.78, -0.3},
                                                  {1.16, 0},
                                                  {0.78, 0.3},
                                                  {0.78, 0.11},
                                                  {0.42, 0.11}})},
                                 theme().exit);
    painter.restore();
}

void HighlightLayer::drawSketchedLine(QPainter& painter, const Sketch& sketch) const {
    const auto [first, second] = sketch.points;
    for (const Cell cell : sketch.cells())
        if (state().grid.at(cell) != Tile::Wall)
            painter.fillRect(camera().rectOf(cell), faded(theme().accent, 0.3));
    painter.setPen(pen(theme().text, 0.04));
    painter.drawLine(camera().centreOf(first), camera().centreOf(second));
}

void HighlightLayer::drawAuxiliaryPoint(QPainter& painter, const Sketch& sketch, int k) const {
    const auto [first, second] = sketch.points;
    const Point exact = exactApproach(first, second, k);
    const Cell cell = approach(first, second, k);
    painter.fillRect(camera().rectOf(cell), faded(theme().fish, 0.45));
    frameCell(painter, cell, pen(theme().fish, 0.07));
    for (const auto& [colour, width] : {std::pair(theme().window, 0.3), {theme().text, 0.2}}) {
        painter.setPen(pen(colour, width));
        painter.drawPoint(camera().centreOf(QPointF(exact.x, exact.y)));
    }
}

void HighlightLayer::draw(QPainter& painter, QRect /*exposed*/) {
    const Highlights& highlights = subject_.highlights;
    painter.setRenderHint(QPainter::Antialiasing);
    if (highlights.sketch && highlights.showsLine)
        drawSketchedLine(painter, *highlights.sketch);
    if (highlights.sketch && highlights.showsLine && highlights.k)
        drawAuxiliaryPoint(painter, *highlights.sketch, *highlights.k);
    ringOutOfReach(painter);
    if (subject_.selected)
        ringCell(painter, *subject_.selected, pen(theme().text, 0.06, Qt::DotLine));
    if (highlights.sketch)
        drawSketchPoints(painter, *highlights.sketch);
    else if (subject_.cat && !highlights.hint)
        ringCell(painter, *subject_.cat, pen(theme().accent, 0.1)); // too small to find otherwise
    if (highlights.answer)
        drawAnswer(painter, *highlights.answer);
    drawLetters(painter);
    for (int index = 0; index < highlights.tags.size(); ++index)
        if (const Tag& tag = highlights.tags[index]; tag.figures.isEmpty())
            drawTag(painter, subject_.tagPlaces[index], tag.text, theme().text);
        else
            drawFigureTag(painter, subject_.tagPlaces[index], tag);
    if (highlights.gesture && highlights.pen.isEmpty())
        drawGesture(painter, *highlights.gesture);
    if (highlights.runTarget)
        frameCell(painter, *highlights.runTarget, pen(theme().cat, 0.1), -0.25);
    drawFencePreview(painter);
    if (highlights.hint)
        drawHint(painter, *highlights.hint);
    if (!highlights.pointer)
        return;
    frameCell(painter, *highlights.pointer, pen(faded(theme().text, 0.55), 0.04));
    if (!highlights.pointerLabel.isEmpty())
        drawTagOver(painter, {*highlights.pointer, highlights.pointerLabel});
}

} // namespace gridchase
