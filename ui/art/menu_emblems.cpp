#include "ui/art/menu_art.h"

#include "ui/settings/woodwork.h"

#include <QPainterPath>

namespace gridchase {
namespace {

QPen roundPen(const QBrush& brush, double width) {
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

// The middle lines of the letters. The baseline is at y = 10, and small letters begin at 3.
QList<QPainterPath> logoLetters() {
    const auto arc = [](QRectF box, double from, double sweep) {
        QPainterPath path;
        path.arcMoveTo(box, from);
        path.arcTo(box, from, sweep);
        return path;
    };
    const auto withLine = [](QPainterPath path, QPointF from, QPointF to) {
        path.moveTo(from);
        path.lineTo(to);
        return path;
    };
    const QRectF bowl(0, 3, 6, 7);
    QPainterPath g = arc({0, -1.5, 9.6, 11.5}, 52, 298);
    g.lineTo(5.6, 5.2);
    QPainterPath h = arc({0, 3, 5.4, 6}, 180, -180);
    h.lineTo(5.4, 10);
    QPainterPath s({4.6, 3.6});
    s.cubicTo({0.5, 1.8}, {-1.8, 5.4}, {2.4, 6.4});
    s.cubicTo({6.8, 7.5}, {4.6, 11.3}, {0, 9.4});
    return {g,
            withLine(arc({0, 3, 6, 7}, 180, -105), {0, 3}, {0, 10}),
            withLine(withLine({}, {0, 3.4}, {0, 10}), {0, -0.6}, {0, -0.5}),
            withLine(arc(bowl, 0, 360), {6, -1}, {6, 10}),
            arc(bowl, 55, 250),
            withLine(h, {0, -1}, {0, 10}),
            withLine(arc(bowl, 0, 360), {6, 3}, {6, 10}),
            s,
            withLine(arc({0, 2.8, 6.4, 7.2}, 0, 305), {0.4, 6.5}, {6.3, 6.5})};
}

} // namespace

void drawLogo(QPainter& painter, QRectF room, const Theme& theme) {
    constexpr double letterGap = 3.5;
    constexpr double thickness = 2.5;
    const bool isPlain = Woodwork(theme).isPlain();
    QList<QPainterPath> letters;
    QPainterPath word;
    double left = 0;
    double bounce = isPlain ? 0 : 0.35;
    for (const QPainterPath& letter : logoLetters()) {
        letters.append(QTransform().translate(left, bounce).rotate(-7 * bounce).map(letter));
        word.addPath(letters.last());
        left += letter.boundingRect().right() + letterGap;
        bounce = -bounce;
    }
    const QRectF bounds = word.boundingRect().adjusted(-2.4, -2.4, 2.4, 3.4);
    const double scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.left(), room.center().y());
    painter.scale(scale, scale);
    painter.translate(-bounds.left(), -bounds.center().y());
    // Letter by letter, since Qt takes much longer over one wide path.
    const auto stroke = [&](const QBrush& brush, double width, double drop) {
        for (const QPainterPath& letter : std::as_const(letters))
            painter.strokePath(letter.translated(0, drop), roundPen(brush, width));
    };
    if (isPlain) {
        stroke(theme.accent, thickness, 0);
        painter.restore();
        return;
    }
    stroke(QColor(Woodwork::outline), thickness + 2.3, 0.5);
    stroke(QColor(0xd9770f), thickness, 0.7);
    stroke(QColor(0xffd84a), thickness, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe59a17));
    // The holes lie at the ends of curves, the only points of a curve that are cheap to find.
    for (int index = 2, hole = 0; index < word.elementCount(); ++index)
        if (word.elementAt(index - 2).isCurveTo()) {
            const double radius = 0.32 + 0.14 * (++hole % 3);
            painter.drawEllipse(QPointF(word.elementAt(index)) +
                                    QPointF(hole % 2 == 0 ? 0.35 : -0.35, 0.2),
                                radius, radius);
        }
    painter.restore();
}

void drawPawPrint(QPainter& painter, QPointF centre, double size, bool isLeftward,
                  const QColor& colour) {
    painter.save();
    painter.translate(centre);
    painter.scale(isLeftward ? -size : size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(-0.18, 0), 0.26, 0.29);
    for (const QPointF toe : {QPointF(0.12, -0.38), {0.34, -0.15}, {0.34, 0.15}, {0.12, 0.38}})
        painter.drawEllipse(toe, 0.15, 0.115);
    painter.restore();
}

void drawLadder(QPainter& painter, QRectF room, const QColor& colour) {
    QPainterPath ladder;
    const double pitch = room.width() * 0.8;
    const double firstRung = room.top() + pitch / 2;
    for (int rung = 0; firstRung + rung * pitch < room.bottom() - pitch / 3; ++rung) {
        ladder.moveTo(room.left(), firstRung + rung * pitch);
        ladder.lineTo(room.right(), firstRung + rung * pitch);
    }
    for (const double x : {room.left(), room.right()}) {
        ladder.moveTo(x, room.top());
        ladder.lineTo(x, room.bottom());
    }
    painter.strokePath(ladder, roundPen(QColor(Woodwork::outline), room.width() * 0.3));
    painter.strokePath(ladder, roundPen(colour, room.width() * 0.18));
}

void drawTrophy(QPainter& painter, QRectF square, int place) {
    constexpr std::array<QRgb, trophyCount> metals{0xffc933, 0xcdd5e0, 0xd48a4c};
    const QColor metal(metals.at(static_cast<std::size_t>(place)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width(), square.height());
    QPainterPath handles;
    for (const double side : {-1, 1}) {
        handles.moveTo(side * 0.26, -0.34);
        handles.cubicTo(side * 0.54, -0.42, side * 0.48, -0.02, side * 0.18, 0);
    }
    painter.strokePath(handles, roundPen(QColor(Woodwork::outline), 0.12));
    painter.strokePath(handles, roundPen(metal.darker(112), 0.055));
    QPainterPath cup({-0.29, -0.45});
    cup.lineTo(0.29, -0.45);
    cup.cubicTo(0.3, -0.1, 0.22, 0.08, 0.05, 0.14);
    cup.quadTo(0.04, 0.3, 0.17, 0.34);
    cup.lineTo(-0.17, 0.34);
    cup.quadTo(-0.04, 0.3, -0.05, 0.14);
    cup.cubicTo(-0.22, 0.08, -0.3, -0.1, -0.29, -0.45);
    painter.setPen(roundPen(QColor(Woodwork::outline), 0.035));
    painter.setBrush(metal);
    painter.drawPath(cup);
    painter.setBrush(QColor(0x7a4a2a));
    painter.drawRoundedRect(QRectF(-0.24, 0.34, 0.48, 0.14), 0.03, 0.03);
    painter.setPen(roundPen(QColor(255, 255, 255, 170), 0.045));
    painter.drawLine(QLineF(-0.2, -0.37, -0.17, -0.15));
    painter.rotate(-90);
    drawPawPrint(painter, {0.2, 0.02}, 0.24, false, metal.darker(150));
    painter.restore();
}

} // namespace gridchase
