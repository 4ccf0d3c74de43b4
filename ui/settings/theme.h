#pragma once

#include <QColor>
#include <QList>

#include <array>

namespace gridchase {

struct Strategy;

// The contents of one file in resources/themes.
struct Theme {
    bool blocks = false; // coloured blocks in place of drawings
    QColor window, panel, text, muted, accent, danger;
    QColor backdrop, floor, floorAlt, shadow, wallTop, wallRim, wallSide;
    QColor outline, cat, rat, waryRat, fish, exit, wood;
    QColor gnawer, king, cheese, catnip, gold, water;
    QList<QColor> chasers; // by row in the table of strategies

    QColor colourOf(const Strategy* strategy) const;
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
