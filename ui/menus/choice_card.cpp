#include "ui/menus/choice_card.h"

#include "ui/menus/fact_sign.h"
#include "ui/menus/lettering.h"

namespace gridchase {

ChoiceCard::ChoiceCard(Shape shape, const Theme& theme, QWidget* parent)
    : PictureButton(theme, {}), shape_(shape) {
    setParent(parent);
}

ChoiceCard::ChoiceCard(const State& board, const Theme& theme, QWidget* parent)
    : PictureButton(theme, [board] { return Stage{.state = board}; }), showsBoard_(true) {
    setParent(parent);
}

void ChoiceCard::present(const Face& face) {
    face_ = face;
    setText(face.fact.title);
    setAccessibleName(face.fact.title);
    setAccessibleDescription(face.details.isEmpty() ? face.fact.text : linesOf(face.details));
    setToolTip(face.note);
    update();
}

void ChoiceCard::paintLock(QPainter& painter, QPointF centre, double size) const {
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    const QColor outline = woodwork().isPlain() ? theme().window : QColor(Woodwork::outline);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(outline, 0.22), QPen(QColor(0xcfcac4), 0.12)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(-0.22, -0.48, 0.44, 0.7), 0.22, 0.22);
    }
    painter.setPen(QPen(outline, 0.05));
    painter.setBrush(theme().gold);
    painter.drawRoundedRect(QRectF(-0.4, -0.1, 0.8, 0.6), 0.1, 0.1);
    painter.setPen(QPen(outline, 0.13, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(0, 0.12, 0, 0.28));
    painter.restore();
}

// In a shape as well as in a colour, since the frame of the card in focus is bright too.
void ChoiceCard::paintTick(QPainter& painter) const {
    painter.save();
    painter.translate(width() - scaled(24), scaled(24));
    painter.scale(scaled(12), scaled(12));
    painter.setPen(QPen(woodwork().paper(), 0.14));
    painter.setBrush(theme().accent);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(woodwork().paper(), 0.28, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{{-0.45, 0.05}, {-0.12, 0.4}, {0.48, -0.35}}});
    painter.restore();
}

void ChoiceCard::paintFigure(QPainter& painter, QRect room) const {
    const QPointF centre = QRectF(room).center();
    const double side = std::min(room.width(), room.height()) * 0.78;
    if (shape_ == Shape::Tall && !woodwork().isPlain() && !face_.isLocked) {
        QRadialGradient light(centre, side * 0.8);
        light.setStops(
            {{0.4, faded(theme().gold, hasFocus() ? 0.75 : 0.35)}, {1, faded(theme().gold, 0)}});
        painter.fillRect(paperIn(rect()), light);
    }
    painter.setOpacity(face_.isLocked ? 0.4 : 1);
    drawFigure(painter, face_.fact.icon, theme(), centre, side);
    if (face_.badge)
        drawFigure(painter, *face_.badge, theme(), centre + QPointF(0.62, 0.26) * side,
                   side * 0.45);
    painter.setOpacity(1);
    if (face_.isLocked)
        paintLock(painter, centre + QPointF(-0.5, 0.24) * side, side * 0.42);
}

void ChoiceCard::paintTall(QPainter& painter, QRect paper) {
    const bool isLarge = height() > scaled(232);
    QRect words = paper.adjusted(scaled(3), 0, -scaled(3), 0);
    words.setTop(paper.bottom() - paper.height() * (face_.details.size() > 2 ? 46 : 34) / 100);
    const int plankHeight = scaled(isLarge ? 34 : 25);
    const QRect plank(scaled(7), words.top() - plankHeight - scaled(2), width() - 2 * scaled(7),
                      plankHeight);
    const QRect picture(paper.topLeft(), QPoint(paper.right(), plank.top() - scaled(3)));
    if (showsBoard_)
        paintPicture(painter, picture);
    else
        paintFigure(painter, picture);
    woodwork().paintPlank(painter, plank, isChecked() ? Woodwork::Finish::Chosen : finish());
    painter.setPen(theme().text);
    paintLine(painter, plank - QMargins(scaled(6), 0, scaled(6), scaled(2)), face_.fact.title,
              letteringOf(*this, isLarge ? 19 : 14, true));
    painter.setFont(letteringOf(*this, isLarge && face_.details.isEmpty() ? 15 : 12.5));
    if (face_.details.isEmpty())
        paintWrapped(painter, words, face_.fact.text);
    else
        paintFacts(painter, words, face_.details, 1, theme());
}

void ChoiceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (shape_ == Shape::Tall) {
        paintSign(painter, rect());
        paintTall(painter, paperIn(rect()));
        if (isChecked())
            paintTick(painter);
        return;
    }
    woodwork().paintPlank(painter, rect() - (QMargins() + scaled(3)), finish());
    const QRect line(scaled(6), height() - scaled(23), width() - 2 * scaled(6), scaled(15));
    paintFigure(painter, {QPoint(0, scaled(5)), QPoint(width() - 1, line.top())});
    painter.setPen(theme().text);
    paintLine(painter, line, face_.fact.title, letteringOf(*this, 11, true));
    if (hasFocus())
        woodwork().paintFocusRing(painter, rect());
}

} // namespace gridchase
