#pragma once

#include "core/model/world.h"

#include <QColor>
#include <QList>
#include <QMap>

#include <array>

namespace gridchase {

struct Strategy;

// The colours of the terrain in one place.
struct WorldPalette {
    QColor floor, floorAlt, seam;            // the seam runs between tiles, stones or boards
    QColor wallTop, wallRim, wallSide, trim; // the trim is a wall's second colour
    QColor water;

    bool isDark() const { return floor.lightness() < 128; }
};

// The contents of one file in resources/themes.
struct Theme {
    bool blocks = false; // coloured blocks in place of drawings
    QColor window, panel, text, muted, accent, danger;
    QColor backdrop, floor, floorAlt, shadow, wallTop, wallRim, wallSide;
    QColor outline, cat, rat, waryRat, fish, exit, wood;
    QColor gnawer, king, cheese, catnip, gold, water;
    QList<QColor> chasers;            // by row in the table of strategies
    QMap<World, WorldPalette> worlds; // a world that is left out looks like World::None

    QColor colourOf(const Strategy* strategy) const;
    WorldPalette paletteIn(World world) const;
};

struct Choice {
    const char* name;
    const char* title;
};

// The titles are to be translated. The first follows the desktop.
extern const std::array<Choice, 5> themeChoices;

const Theme& themeNamed(const QString& name);

// Gives every widget the colours of the theme with this name, and returns that theme.
const Theme& applyTheme(const QString& name);

QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace gridchase
