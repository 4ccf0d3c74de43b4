#include "ui/scene/search_layer.h"

#include "ui/scene/layer.h"

#include <QtMath>

namespace gridchase {
namespace {

// Closed cells change colour with time, so that a finished search still shows how it spread.
std::array<QRgb, 32> closedColours() {
    std::array<QRgb, 32> colours{};
    for (std::size_t shade = 0; shade < colours.size(); ++shade) {
        const double share = static_cast<double>(shade) / (colours.size() - 1);
        const double opacity = std::lerp(SearchColours::closedFirst.alphaF(),
                                         SearchColours::closedLast.alphaF(), share);
        colours[shade] = qPremultiply(
            faded(mixed(SearchColours::closedFirst, SearchColours::closedLast, share), opacity)
                .rgba());
    }
    return colours;
}

QString shortLength(Cost cost) {
    constexpr double longestWithDecimal = 99.9;
    return QString::number(lengthOf(cost), 'f', lengthOf(cost) < longestWithDecimal ? 1 : 0);
}

} // namespace

QRegion SearchLayer::refresh() {
    return std::exchange(search_, stage().search) == stage().search ? QRegion() : scenery().view;
}

bool SearchLayer::showsNumbers() const {
    constexpr double smallestNumberedCell = 44;
    return camera().cellSize() >= scenery().scaled(smallestNumberedCell);
}

void SearchLayer::drawTints(QPainter& painter, QRect cells) const {
    static const auto closed = closedColours();
    const QRgb frontier = qPremultiply(SearchColours::frontier.rgba());
    const Trace& trace = *search_.trace;
    const double shadesPerMoment = (closed.size() - 1.0) / std::max(1, trace.expansions());
    const int stride = qCeil(scenery().pixelRatio / camera().cellSize());
    QImage image((cells.width() + stride - 1) / stride, (cells.height() + stride - 1) / stride,
                 QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            const Cell cell{cells.left() + column * stride, cells.top() + row * stride};
            if (const int closedAt = trace.closedAt(cell); closedAt <= search_.moment)
                pixels[column] = closed[static_cast<std::size_t>(closedAt * shadesPerMoment)];
            else
                pixels[column] = trace.openedAt(cell) <= search_.moment ? frontier : 0;
        }
    }
    painter.drawImage(camera().rectOf({cells.left(), cells.top()}) |
                          camera().rectOf({cells.right(), cells.bottom()}),
                      image);
}

// A line to the parent, or among numbers an arrowhead at the cell's rim.
void SearchLayer::drawParents(QPainter& painter, const QList<Cell>& reached) const {
    const double size = camera().cellSize();
    QList<QLineF> lines;
    for (const Cell cell : reached) {
        const Cell parent = search_.trace->wayAt(cell, search_.moment).parent;
        if (!showsNumbers() || axisDistance(cell, parent) > 1)
            lines.append({camera().centreOf(cell), camera().centreOf(parent)});
        if (!showsNumbers() || parent == cell)
            continue;
        const QPointF way = placeOf(signsOf(parent - cell));
        const QPointF tip = camera().centreOf(cell) + way * size * 0.5;
        QLineF barb(tip, tip - way);
        barb.setLength(size * 0.15);
        for (const double turn : {35, -70}) {
            barb.setAngle(barb.angle() + turn);
            lines.append(barb);
        }
    }
    painter.setPen(QPen(faded(theme().text, showsNumbers() ? 0.85 : 0.35), 0));
    painter.drawLines(lines);
}

// What it is ranked by is bold, over g and h.
void SearchLayer::drawNumbers(QPainter& painter, Cell cell) const {
    const Trace& trace = *search_.trace;
    const Algorithm& algorithm = *trace.method().algorithm;
    const double size = camera().cellSize() / scenery().pixelRatio;
    const QRectF room = camera().rectOf(cell) - (QMarginsF() + camera().cellSize() * 0.08);
    const Cost g = trace.wayAt(cell, search_.moment).g;
    const QRectF top = room.adjusted(0, 0, 0, -room.height() * 0.35);
    painter.setPen(QPen(faded(theme().text, 0.2), 0));
    painter.drawRect(camera().rectOf(cell));
    painter.setPen(theme().text);
    painter.setFont(scenery().font(size * 0.26));
    if (!algorithm.estimates) {
        painter.drawText(room, Qt::AlignCenter, shortLength(g));
        return;
    }
    const Cost f = algorithm.addsEstimate ? g + trace.weightedH(cell) : trace.h(cell);
    painter.drawText(top, Qt::AlignCenter, shortLength(f));
    painter.setFont(scenery().font(size * 0.18, false));
    const QRectF below =
        room.adjusted(-room.width() * 0.04, 0, room.width() * 0.04, -room.height() * 0.1);
    painter.drawText(below, Qt::AlignLeft | Qt::AlignBottom, shortLength(g));
    painter.drawText(below, Qt::AlignRight | Qt::AlignBottom, shortLength(trace.h(cell)));
}

// From the cell that was last expanded back to the start.
void SearchLayer::drawWay(QPainter& painter) const {
    constexpr int mostSteps = 100'000;
    constexpr int mostLines = 3000;
    constexpr double finestDetail = 3; // pixels
    const Trace& trace = *search_.trace;
    if (search_.moment == 0 || (search_.isOver() && trace.path().isEmpty()))
        return;
    const Cell last = trace.expanded(search_.moment);
    const QRectF inView = scenery().view;
    QList<QLineF> lines;
    QPointF from = camera().centreOf(last);
    Cell cell = last;
    for (int step = 0; step < mostSteps && cell != trace.problem().start; ++step) {
        cell = trace.parentOf(cell);
        const QPointF to = camera().centreOf(cell);
        if ((to - from).manhattanLength() < finestDetail && cell != trace.problem().start)
            continue;
        if (const auto line = clipped(QLineF(std::exchange(from, to), to), inView))
            lines.append(*line);
    }
    const double width = search_.isOver() && !showsNumbers() ? 0.2 : 0.08;
    painter.setPen(lines.size() > mostLines ? QPen(SearchColours::way, 0)
                                            : pen(SearchColours::way, width));
    painter.drawLines(lines);
    painter.setPen(pen(SearchColours::way, 0.08));
    painter.drawRect(camera().rectOf(last));
}

void SearchLayer::draw(QPainter& painter, QRect /*exposed*/) {
    constexpr double smallestLinkedCell = 12;
    const Size board = state().grid.size();
    const QRect cells = camera().cellsIn(scenery().view) & QRect(0, 0, board.width, board.height);
    if (!search_.trace || cells.isEmpty())
        return;
    drawTints(painter, cells);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (camera().cellSize() < scenery().scaled(smallestLinkedCell)) {
        constexpr double ringRadius = 8; // the hound is too small to find otherwise
        painter.setPen(pen(theme().colourOf(&pathStrategy), 0.1));
        painter.drawEllipse(camera().centreOf(search_.trace->problem().start),
                            scenery().scaled(ringRadius), scenery().scaled(ringRadius));
        drawWay(painter);
        return;
    }
    QList<Cell> reached;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (search_.trace->openedAt({x, y}) <= search_.moment)
                reached.append({x, y});
    drawParents(painter, reached);
    drawWay(painter);
    if (showsNumbers())
        for (const Cell cell : std::as_const(reached))
            drawNumbers(painter, cell);
}

} // namespace gridchase
