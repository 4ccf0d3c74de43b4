#include "ui/art/backdrop.h"

#include "ui/art/drawings.h"
#include "ui/art/wall_plan.h"

#include <QtMath>

// A backdrop is drawn in a view that is 100 high.

namespace gridchase {
namespace {

constexpr double backdropHeight = 100;

struct BackdropEasel : Easel {
    QRectF shown;
    double width;
    bool isDark;
    Hour hour;

    QColor lit(const QColor& colour) const {
        if (hour == Hour::Night)
            return mixed(colour, QColor(0x060a28), 0.89);
        return isDark ? mixed(colour, theme.backdrop, 0.74) : colour;
    }
    void wash(const QGradientStops& stops) {
        QLinearGradient gradient(0, 0, 0, backdropHeight);
        gradient.setStops(stops);
        painter.fillRect(shown.adjusted(-1, -1, 1, 1), gradient);
    }
    // For each place of a lattice that is shown or nearly so, with a number of its own.
    template <typename Drawing>
    void repeat(QSizeF step, Drawing draw) const {
        for (int y = qFloor(shown.top() / step.height()) - 1;
             y <= qCeil(shown.bottom() / step.height()); ++y)
            for (int x = qFloor(shown.left() / step.width()) - 1;
                 x <= qCeil(shown.right() / step.width()); ++x)
                draw(QPointF(x * step.width(), y * step.height()), Cell{x, y});
    }
};

void drawWallpaper(BackdropEasel& easel) {
    easel.wash({{0, easel.lit(0xf0dcb0)}, {1, easel.lit(0xe2c48c)}});
    easel.repeat({6, 6}, [&](QPointF at, Cell place) {
        if (place.x % 2 == 0)
            easel.painter.fillRect(QRectF(at, QSizeF(6, 6)), QColor(255, 255, 255, 16));
        else
            easel.fill(Easel::oval(at + QPointF(3, 3), 0.5, 0.8), easel.lit(0xd4ac6c));
    });
}

void drawVaultStones(BackdropEasel& easel) {
    easel.wash({{0, QColor(0x1e1924)}, {1, QColor(0x15121a)}});
    easel.repeat({10, 5}, [&](QPointF at, Cell place) {
        easel.fill(Easel::box({at + QPointF(place.y % 2 == 0 ? 0 : 5, 0), QSizeF(9.5, 4.5)}, 0.7),
                   QColor(150, 130, 160, 16 + scatterOf(place, 20)));
    });
}

void drawTreetops(BackdropEasel& easel) {
    easel.wash({{0, easel.lit(0x244c38)}, {1, easel.lit(0x1e4232)}});
    easel.repeat({8, 7}, [&](QPointF at, Cell place) {
        const QPointF centre = at + QPointF(scatterOf(place, 5), scatterOf(place, 3));
        const QColor leaves = QColor(0x2c5c40).lighter(92 + scatterOf(place, 19));
        if (easel.shown.adjusted(-5, -4, 5, 4).contains(centre))
            easel.fill(Easel::oval(centre, 5, 4), easel.lit(leaves));
    });
}

void drawEveningSea(BackdropEasel& easel) {
    constexpr double horizon = 30;
    easel.wash({{0, easel.lit(0xc87890)}, {horizon / backdropHeight, easel.lit(0xffc47c)}});
    if (easel.hour == Hour::Night)
        easel.fill(Easel::oval({5, 10}, 3.6, 3.6), 0xf8f2d8);
    else
        easel.fill(Easel::oval({5, horizon - 2}, 6, 6), easel.lit(0xfff0c0));
    QLinearGradient sea(0, horizon, 0, backdropHeight);
    sea.setStops({{0, easel.lit(0x9a8c9c)}, {0.3, easel.lit(0x4a7c9c)}, {1, easel.lit(0x2c5878)}});
    easel.painter.fillRect(QRectF(0, horizon, easel.width, backdropHeight), sea);
    easel.repeat({9, 3.5}, [&](QPointF at, Cell place) {
        if (at.y() > horizon)
            easel.fill(
                Easel::oval(at + QPointF(scatterOf(place, 7), 0), 1 + scatterOf(place, 3), 0.2),
                faded(easel.lit(0xffd8a0), 0.7 - at.y() / 180));
    });
}

void drawSkyline(BackdropEasel& easel, double houseWidth, int lowest, const QColor& colour) {
    for (int index = qFloor(easel.shown.left() / houseWidth) - 1;
         index * houseWidth <= easel.shown.right(); ++index) {
        const double top = lowest - scatterOf({index, lowest}, 16);
        const QRectF house(index * houseWidth, top, houseWidth + 0.2, backdropHeight);
        const double pitch = scatterOf({lowest, index}, 2) * houseWidth * 0.4;
        easel.fill(Easel::polygon({house.bottomLeft(),
                                   house.topLeft(),
                                   {house.center().x(), top - pitch},
                                   house.topRight(),
                                   house.bottomRight()}),
                   colour);
        easel.painter.fillRect(QRectF(house.left() + 1, top - 2.5, 1.2, 3), colour);
        for (int window = 0; window < 28; ++window) {
            const Cell place{window % 2, window / 2};
            if (scatterOf({index * 28 + window, lowest}, 4) == 0)
                easel.painter.fillRect(QRectF(house.left() + houseWidth * (0.22 + place.x * 0.4),
                                              top + 2 + place.y * 4, houseWidth * 0.15, 1.6),
                                       mixed(colour, QColor(0xffd772), lowest / 100.0));
        }
    }
}

void drawNightSky(BackdropEasel& easel) {
    easel.wash({{0, QColor(0x10143a)}, {0.7, QColor(0x45447f)}});
    easel.repeat({5, 5}, [&](QPointF at, Cell place) {
        const double size = 0.07 + 0.05 * scatterOf(place, 4);
        if (scatterOf(place, 3) > 0)
            easel.fill(Easel::oval(at + QPointF(scatterOf(place, 47), scatterOf(place, 43)) / 10,
                                   size, size),
                       faded(0xfff8e0, 1 - at.y() / 70));
    });
    const QPointF moon(easel.width - 6, 8);
    for (const double halo : {8.0, 6.2, 4.8})
        easel.fill(Easel::oval(moon, halo, halo), QColor(220, 226, 255, 16));
    easel.fill(Easel::oval(moon, 3.6, 3.6), 0xf8f2d8);
    for (const QPointF crater : {QPointF(-1.2, -0.9), {1.1, 0.4}, {-0.4, 1.7}})
        easel.fill(Easel::oval(moon + crater, 0.7, 0.7), 0xe0d8bc);
    drawSkyline(easel, 6, 62, 0x292c58);
    drawSkyline(easel, 9, 84, 0x151832);
}

} // namespace

QImage paintBackdrop(const Theme& theme, World world, Hour hour, QSize view, QRect part) {
    QImage image(part.size(), QImage::Format_RGB32);
    image.fill(theme.backdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = view.height() / backdropHeight;
    painter.translate(-part.topLeft());
    painter.scale(scale, scale);
    BackdropEasel easel{{painter, theme},
                        painter.transform().inverted().mapRect(QRectF(image.rect())),
                        view.width() / scale,
                        theme.paletteIn(world).isDark(),
                        hour};
    switch (world) {
    case World::None: break;
    case World::Kitchen: drawWallpaper(easel); break;
    case World::Cellar: drawVaultStones(easel); break;
    case World::Garden: drawTreetops(easel); break;
    case World::Docks: drawEveningSea(easel); break;
    case World::Rooftops: drawNightSky(easel); break;
    }
    return image;
}

} // namespace gridchase
