#include "ui/art/nightfall.h"

#include <QPainter>

namespace gridchase {
namespace {

constexpr QRgb nightShade = 0x14152e;

// A dark floor needs darker furniture to part from it.
double depthOfShadeOn(const WorldPalette& palette) {
    return palette.isDark() ? 0.68 : 0.46;
}

} // namespace

WorldPalette paletteAt(Hour hour, const Theme& theme, World world) {
    WorldPalette palette = theme.paletteIn(world);
    if (hour == Hour::Day || world == World::None)
        return palette;
    for (QColor* wall :
         {&palette.wallTop, &palette.wallRim, &palette.wallSide, &palette.trim, &palette.water})
        *wall = mixed(*wall, nightShade, depthOfShadeOn(palette));
    const bool isDark = palette.isDark();
    for (QColor* ground : {&palette.floor, &palette.floorAlt, &palette.seam}) {
        if (isDark)
            *ground = mixed(ground->lighter(165), QColor(0x9098a0), 0.32);
        else if (world == World::Garden) // a lawn is too yellow for moonlight to turn it blue
            *ground = mixed(*ground, QColor(0xa4c8d8), 0.5);
    }
    return palette;
}

void shadeForNight(QImage& picture, const WorldPalette& palette) {
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(picture.rect(), faded(nightShade, depthOfShadeOn(palette)));
}

} // namespace gridchase
