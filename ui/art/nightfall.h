#pragma once

#include "core/grid/geometry.h"
#include "ui/settings/theme.h"

#include <QImage>

// At night the floor catches the moon and all that stands on it is in shade, so that the two part
// by brightness alone.

namespace gridchase {

enum class Hour : std::uint8_t { Day, Night };

struct Lighting {
    Hour hour = Hour::Day;
    QList<Cell> lamps; // over the larder

    bool operator==(const Lighting&) const = default;
};

WorldPalette paletteAt(Hour hour, const Theme& theme, World world);
// Puts a picture of furniture in the shade. What is clear in it stays clear.
void shadeForNight(QImage& picture, const WorldPalette& palette);

} // namespace gridchase
