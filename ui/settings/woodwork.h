#pragma once

#include "ui/settings/theme.h"

#include <QPainter>
#include <QPalette>

namespace gridchase {

// The planks and signs that buttons, cards and banners are made of. The theme's text colours can
// be read on all of them. On black, as in the high contrast and retro themes, they are plain boxes.
class Woodwork {
public:
    enum class Finish : std::uint8_t { Usual, Hovered, Pressed, Chosen, Disabled };

    static constexpr QRgb outline = 0x3a2114;
    static constexpr QRgb beam = 0x331d11; // dark enough for white text

    // The scale is that of lines and corners.
    explicit Woodwork(const Theme& theme, double scale = 1);
    explicit Woodwork(const QPalette& palette, double scale = 1);

    bool isPlain() const { return window_ == Qt::black; }
    bool isDark() const { return window_.lightness() < 128; }
    QColor paper() const;

    void paintPlank(QPainter& painter, QRectF rect, Finish finish = Finish::Usual) const;
    // Paper in a wooden frame.
    void paintSign(QPainter& painter, QRectF rect, Finish finish = Finish::Usual) const;
    // Just inside this rectangle. It is light and dark, so that it shows on any ground.
    void paintFocusRing(QPainter& painter, QRectF rect) const;
    void paintNail(QPainter& painter, QPointF centre) const;

private:
    QColor plankColour(Finish finish) const;
    void paintBox(QPainter& painter, QRectF rect, Finish finish) const;
    void paintWood(QPainter& painter, QRectF rect, const QColor& colour, bool isRaised) const;

    QColor window_;
    QColor text_;
    QColor accent_;
    double scale_;
};

} // namespace gridchase
