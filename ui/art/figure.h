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
        CatFace,
        Rat,
        WaryRat,
        Alarm,
        Chaser,
        Fish,
        Exit, // pose 1: shut
        Plank,
        Post,     // of a plank, on its way into the ground
        PostHole, // where it will land
        Gnawer,
        King,
        Hole,   // pose 1: eyes glint in it
        Cheese, // pose: the wedges left, from 1 to wedgesInWheel
        Plate,
        Wedge, // over the rat that carries it
        Catnip,
        Bell,
        WornBell, // over the cat, and like it in all but kind
        Mouthful, // the same
        Fright,   // over a rat
        Daze,     // over a chaser; the stars circle as the pose changes
        Star,     // pose 1: won
        Medal,    // pose: none, bronze, silver, gold
        Track,    // points along its look
        // The rest belong to Night Watch.
        Decoy,
        IronPost,
        FeastSite, // one cell of it; the pose picks what is left lying there
        Strain,    // over a rat that lifts a wedge
        LostWedge,
        BurstHole, // that a boss comes out of
        CutMark,   // under a weak link of the Conga
        Scissors,
        Ram,
        Conga,
        Dancer,    // in the Conga's tail; breed 1: a weak link
        GreatKing, // breed: his stage
        BossFace,  // breed: the row of its kind
        Emblem     // pose: its family; breed: its row there
    };

    enum class Mood : std::uint8_t { Plain, Gaping, Swallowing, Cheering, Sad, Furious };

    static constexpr int runPoses = 4; // of the cat and the chasers, after pose 0, which stands
    static constexpr int mostGirth = 7;
    static constexpr int sizeSteps = 10;
    static constexpr int plankAges = 4;
    static constexpr int wedgesInWheel = 4;
    // Poses of a track. A moonlit floor needs stronger ink than the usual pose 0.
    static constexpr std::uint8_t faintTrack = 1;
    static constexpr std::uint8_t boldTrack = 2;

    Kind kind = Kind::Cat;
    Cell look{1, 0};         // where it faces or looks, each coordinate from -1 to 1
    std::uint8_t pose = 0;   // changes as it walks; for a plank, its age
    std::uint8_t breed = 0;  // for a chaser, the row of its strategy; for the cat, a CatBreed
    std::uint8_t links = 0;  // bit i is set if a plank or site joins toward neighbourOffsets[i]
    bool isScared = false;   // for a chaser
    bool isDazed = false;    // for a chaser or a boss
    Mood mood = Mood::Plain; // for the cat; only a boss is furious
    std::uint8_t girth = 0;  // for the cat, which swells as it feasts
    std::uint8_t shrink = 0; // for a boss on its way out of a hole, in sizeSteps

    bool operator==(const Figure&) const = default;
    // Differs for any two pictures.
    std::uint64_t key() const;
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

// How many times its usual size it is drawn, which multiplies its reach.
double swellOf(const Figure& figure);
// Where the mouth of this cat is, in cells from its centre.
QPointF mouthOf(const Figure& cat);

// Draws it for a cell of this size around this point.
void drawFigure(QPainter& painter, const Figure& figure, const Theme& theme, QPointF centre,
                double cellSize);

} // namespace gridchase
