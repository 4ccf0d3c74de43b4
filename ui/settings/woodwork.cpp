#include "ui/settings/woodwork.h"

#include <QPainterPath>

namespace gridchase {
namespace {

constexpr double woodCorner = 6;

QRectF inset(QRectF rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

} // namespace

Woodwork::Woodwork(const Theme& theme, double scale)
    : window_(theme.window), text_(theme.text), accent_(theme.accent), scale_(scale) {}

Woodwork::Woodwork(const QPalette& palette, double scale)
    : window_(palette.color(QPalette::Active, QPalette::Window)),
      text_(palette.color(QPalette::Active, QPalette::WindowText)),
      accent_(palette.color(QPalette::Active, QPalette::Highlight)), scale_(scale) {}

QColor Woodwork::paper() const {
    if (isPlain())
        return window_;
    return {isDark() ? 0x272536U : 0xfdf3dcU};
}

QColor Woodwork::plankColour(Finish finish) const {
    const QColor usual(isDark() ? 0x573a27 : 0xf0cf9c);
    switch (finish) {
    case Finish::Hovered: return usual.lighter(isDark() ? 122 : 107);
    case Finish::Pressed: return usual.darker(115);
    case Finish::Chosen: return {isDark() ? 0x8a4a12U : 0xffd54aU};
    case Finish::Disabled: return mixed(usual, window_, 0.65);
    case Finish::Usual: break;
    }
    return usual;
}

void Woodwork::paintBox(QPainter& painter, QRectF rect, Finish finish) const {
    const bool isMarked = finish != Finish::Usual && finish != Finish::Disabled;
    painter.setPen(QPen(isMarked ? accent_ : faded(text_, finish == Finish::Usual ? 0.8 : 0.35),
                        scale_ * (isMarked ? 2 : 1)));
    painter.setBrush(finish == Finish::Pressed ? mixed(window_, text_, 0.25) : window_);
    painter.drawRect(inset(rect, painter.pen().widthF() / 2));
}

void Woodwork::paintWood(QPainter& painter, QRectF rect, const QColor& colour,
                         bool isRaised) const {
    const double corner = woodCorner * scale_;
    const QRectF whole = inset(rect, scale_ / 2);
    painter.setPen(QPen(QColor(outline), scale_));
    painter.setBrush(colour.darker(145));
    painter.drawRoundedRect(whole, corner, corner);
    // The darker edge shows below a raised face, and above a sunken one.
    const double edge = 2.5 * scale_;
    const QRectF face =
        inset(rect, scale_).adjusted(0, isRaised ? 0 : edge, 0, isRaised ? -edge : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(face, corner - scale_, corner - scale_);
    painter.fillRect(
        QRectF(face.left() + corner, face.top() + scale_, face.width() - 2 * corner, scale_),
        QColor(255, 255, 255, isDark() ? 40 : 120));
}

void Woodwork::paintPlank(QPainter& painter, QRectF rect, Finish finish) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isPlain()) {
        paintBox(painter, rect, finish);
        painter.restore();
        return;
    }
    if (finish == Finish::Disabled)
        painter.setOpacity(0.55);
    paintWood(painter, rect, plankColour(finish), finish != Finish::Pressed);
    const auto at = [&](double x, double y) {
        return rect.topLeft() + QPointF(x * rect.width(), y * rect.height());
    };
    QPainterPath grain(at(0.02, 0.3));
    grain.cubicTo(at(0.15, 0.22), at(0.25, 0.36), at(0.42, 0.27));
    grain.moveTo(at(0.55, 0.7));
    grain.cubicTo(at(0.7, 0.78), at(0.85, 0.62), at(0.98, 0.68));
    grain.moveTo(at(0.02, 0.66));
    grain.lineTo(at(0.16, 0.69));
    grain.moveTo(at(0.8, 0.33));
    grain.lineTo(at(0.98, 0.3));
    painter.strokePath(grain, QPen(faded(QColor(outline), isDark() ? 0.35 : 0.13), scale_));
    painter.restore();
}

void Woodwork::paintSign(QPainter& painter, QRectF rect, Finish finish) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isPlain()) {
        paintBox(painter, rect, finish);
        painter.restore();
        return;
    }
    QColor frame(isDark() ? 0x8a5c38 : 0xcf9150);
    if (finish != Finish::Usual)
        frame = finish == Finish::Chosen ? QColor(0xffc533) : frame.lighter(118);
    paintWood(painter, rect, frame, true);
    const double width = 5.5 * scale_;
    painter.setPen(QPen(frame.darker(190), scale_));
    painter.setBrush(paper());
    painter.drawRoundedRect(inset(rect, width).adjusted(0, 0, 0, -2 * scale_), 3 * scale_,
                            3 * scale_);
    const QRectF nails = inset(rect, width).adjusted(0, 0, 0, -2 * scale_);
    for (const QPointF corner :
         {nails.topLeft(), nails.topRight(), nails.bottomLeft(), nails.bottomRight()})
        paintNail(painter, corner);
    painter.restore();
}

void Woodwork::paintNail(QPainter& painter, QPointF centre) const {
    if (isPlain())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(outline), 0.9 * scale_));
    painter.setBrush(QColor(0xb9b4ae));
    painter.drawEllipse(centre, 2 * scale_, 2 * scale_);
    painter.restore();
}

void Woodwork::paintFocusRing(QPainter& painter, QRectF rect) const {
    const double corner = isPlain() ? 0 : (woodCorner + 1) * scale_;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const QRectF ring = inset(rect, 2.25 * scale_);
    painter.setPen(QPen(isPlain() ? accent_ : QColor(outline), 4.5 * scale_));
    painter.drawRoundedRect(ring, corner, corner);
    painter.setPen(QPen(isPlain() ? accent_ : QColor(0xfffbe6), 2.5 * scale_));
    painter.drawRoundedRect(ring, corner, corner);
    painter.restore();
}

} // namespace gridchase
