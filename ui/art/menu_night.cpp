#include "ui/art/menu_art.h"
#include "ui/art/menu_brush.h"
#include "ui/settings/woodwork.h"

namespace gridchase {

void drawNightScene(QPainter& painter, QSizeF size, const Theme& theme) {
    const QRectF whole({}, size);
    LandscapeBrush brush{painter};
    if (Woodwork(theme).isPlain()) {
        brush.box(whole, theme.window);
        return;
    }
    const double unit = size.height();
    painter.setRenderHint(QPainter::Antialiasing);
    brush.fade(whole, {{0, QColor(0x0e1030)}, {0.6, QColor(0x35346f)}, {0.85, QColor(0x6a4a86)}});
    brush.stars(whole.adjusted(0, 0, 0, -unit * 0.35), 110, unit / 520);
    brush.moon({size.width() * 0.9, unit * 0.085}, unit * 0.055);
    // The foot stays plain, for the words that stand on it.
    const QColor near(0x14142e);
    brush.town({0, unit * 0.56, size.width(), unit * 0.2}, 0x27274f, 9);
    brush.box({0, unit * 0.755, size.width(), unit}, 0x27274f);
    brush.town({0, unit * 0.66, size.width(), unit * 0.15}, near, 4);
    brush.box({0, unit * 0.805, size.width(), unit}, near);
}

} // namespace gridchase
