#include "ui/scene/layer.h"

#include "core/rules/pace.h"
#include "ui/scene/route_worker.h"

#include <QStyleOptionGraphicsItem>

namespace gridchase {

bool Scenery::worksInBackground() const {
    return onLateReply && isLargeBoard(state());
}

QFont Scenery::font(double pixelSize, bool bold) const {
    QFont result;
    result.setPixelSize(std::max(1, qRound(scaled(pixelSize))));
    result.setBold(bold);
    return result;
}

double Scenery::glide(const Actor& actor, int speed, double longestTicks) const {
    constexpr double turnTicks = 9;
    if (look.reducedMotion || actor.from == actor.cell || state().status == Status::Ready)
        return 1;
    if (speed == 0)
        return std::min(1.0, stage.ticksSince / turnTicks);
    // Energy has been building up since the step, so it tells how long ago that was.
    const double ticks = 1.0 * actor.energy / speed + stage.ticksSince;
    return std::min(1.0, ticks / std::min(longestTicks, 1.0 * stepEnergy / speed));
}

QPointF Scenery::catPlace() const {
    return placeOf(state().cat, glide(state().cat, paceOf(state(), state().cat), Stage::atRest));
}

QPointF Scenery::focusPlace() const {
    return stage.focus ? placeOf(*stage.focus) : catPlace();
}

Layer::Layer(const Scenery& scenery) : scenery_(scenery) {
    setFlag(ItemUsesExtendedStyleOption);
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) {
    // At a fractional screen scale the view may begin in the middle of a pixel.
    const QTransform device = painter->deviceTransform();
    painter->translate(std::round(device.dx()) - device.dx(),
                       std::round(device.dy()) - device.dy());
    draw(*painter, option->exposedRect.toAlignedRect().adjusted(-1, -1, 1, 1));
}

QPen Layer::pen(const QColor& colour, double cellShare, Qt::PenStyle style) const {
    return {colour, std::max(scenery_.scaled(1.5), camera().cellSize() * cellShare), style,
            Qt::RoundCap, Qt::RoundJoin};
}

void Layer::drawLongLine(QPainter& painter, QLineF line) const {
    const QMarginsF rim = QMarginsF() + painter.pen().widthF();
    if (const std::optional<QLineF> part = clipped(line, QRectF(scenery_.view) + rim))
        painter.drawLine(*part);
}

QSizeF Layer::sizeOfTag(const QString& text, double fontSize) const {
    return {QFontMetrics(scenery_.font(fontSize)).horizontalAdvance(text) +
                scenery_.scaled(fontSize),
            scenery_.scaled(fontSize + 8)};
}

void Layer::drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& plate,
                    double fontSize) const {
    painter.setFont(scenery_.font(fontSize));
    QRectF box({}, sizeOfTag(text, fontSize));
    box.moveCenter(centre);
    box.moveLeft(std::max(0.0, std::min(box.left(), scenery_.view.width() - box.width())));
    box.moveTop(std::max(0.0, box.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(theme().window);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace gridchase
