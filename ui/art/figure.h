#pragma once

#include "core/grid/geometry.h"
#include "core/model/piece.h"
#include "ui/settings/theme.h"

#include <QPointF>

class QPainter;

namespace gridchase {

// One picture of one piece.
struct Figure {
    enum class Kind : std::uint8_t {
        Cat,
        CaughtCat,
        Rat,
        WaryRat,
        Alarm,
        Chaser,
        Fish,
        Exit, // pose 1: shut
        Plank,
        Gnawer,
        King,
        Hole,   // pose 1: eyes glint in it
        Cheese, // pose: the wedges left, from 1 to wedgesInWheel
        Plate,
        Wedge, // over the rat that carries it
        Catnip,
        Bell,
        WornBell, // over the cat, with the cat's look
        Mouthful, // over the cat, with the cat's look
        Fright,   // over a rat
        Daze,     // over a chaser; the stars circle as the pose changes
        Star,     // pose 1: won
        Medal,    // pose: none, bronze, silver, gold
        Track     // points along its look
    };

    static constexpr int plankAges = 4;
    static constexpr int wedgesInWheel = 4;

    Kind kind = Kind::Cat;
    Cell look{1, 0};        // where it faces or looks, each coordinate from -1 to 1
    std::uint8_t pose = 0;  // 0 or 1 as it walks; for a plank, its age
    std::uint8_t breed = 0; // for a chaser, the row of its strategy
    std::uint8_t links = 0; // for a plank, bit i is set if it joins toward neighbourOffsets[i]
    bool isScared = false;  // for a chaser

    bool operator==(const Figure&) const = default;
    // Differs for any two pictures.
    unsigned key() const;
};

Figure::Kind figureKindOf(Piece piece);
// The picture that stands for its whole kind.
Figure iconOf(Figure::Kind kind);
Figure chaserFigure(const Strategy* strategy, Cell look = {0, 1}, int pose = 0);
// One of each kind, for a parade.
QList<Figure> scaredChasers(Cell look);
Figure starFigure(bool isWon);

QColor colourOf(const Figure& figure, const Theme& theme);

// Ears and tails reach past the cell, up to a square of this many cells a side.
constexpr double figureReach = 1.5;

// Draws it for a cell of this size around this point.
void drawFigure(QPainter& painter, const Figure& figure, const Theme& theme, QPointF centre,
                double cellSize);

} // namespace gridchase
