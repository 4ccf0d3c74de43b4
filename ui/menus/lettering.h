#pragma once

#include <QWidget>

namespace gridchase {

// A menu page sets its font from its size, and everything on it takes its own scale from that font.
constexpr int usualLettering = 13; // pixels

inline double scaleOf(const QWidget& widget) {
    return std::max(1.0, 1.0 * widget.font().pixelSize() / usualLettering);
}

// The size is given before the page's scale.
inline QFont letteringOf(const QWidget& widget, double size, bool isBold = false) {
    QFont font = widget.font();
    font.setPixelSize(qRound(size * scaleOf(widget)));
    font.setBold(isBold);
    return font;
}

} // namespace gridchase
