#pragma once

#include "core/grid/route_cache.h"
#include "core/model/map.h"
#include "core/model/position.h"

#include <QString>

#include <span>

namespace gridchase {

// All that a chaser knows.
struct Chase {
    const Grid& grid;
    const Position& position; // of the cat and all chasers
    int self;                 // its index among the chasers
    RouteCache& routes;
    bool wantsWholeRoute = false; // which one plain search gives soonest; it changes no decision

    Cell chaser() const { return position.chasers[self].cell; }
    Memory memory() const { return position.chasers[self].memory; }
    Cell cat() const { return position.cat; }
    bool mayStepTo(Cell cell) const { return grid.allowsStep(chaser(), cell, Mover::Chaser); }
    DistanceField& routesTo(Cell goal) const { return routes.to(grid, goal); }
    // The first step of a shortest route, if there is one.
    std::optional<Cell> stepToward(Cell goal) const;
};

// Then a far one finds its steps with a Guide of its own.
bool chasersHaveGuides(Size board, qsizetype chasers);

struct Decision {
    Cell step;     // its own cell if it stays
    Cell target;   // what it aims at
    Memory memory; // what it remembers once it has taken the step
};

// Why a chaser takes its next step.
struct Explanation {
    QString gist;    // in plain words
    QString working; // with the figures; it calls the cells below A, B and so on
    QList<Cell> cells;
};

// What a chaser does about one of Roundup's fences.
enum class AtFence : std::uint8_t { GoesRound, IsBlinded, Chews, Crosses };

// Who follows a strategy.
struct Character {
    const char* name;         // to be translated
    const char* introduction; // to be translated: its name, and its answer to a fence
    AtFence atFence = AtFence::GoesRound;
    int percentOnFence = 100; // of its speed
};

struct Strategy {
    const char* name;
    const char* summary; // to be translated
    Decision (*decide)(const Chase&);
    // Why decide() answers as it does.
    Explanation (*explain)(const Chase&);
    // The cells that its decision is about, for the overlay. Most have none.
    QList<Cell> (*area)(const Chase&) = nullptr;
    Character character;
    bool searchesRoutes = false;
    bool readsFacing = false;
};

extern const Strategy sightStrategy;
extern const Strategy axisStrategy;
extern const Strategy pathStrategy;
extern const Strategy ambushStrategy;
extern const Strategy packStrategy;

// Its memory is its dice, which a game's seed sets and nothing wipes.
extern const Strategy randomStrategy;
// A program decides for it. Its own decide() stands still, and is no part of play.
extern const Strategy remoteStrategy;

// Alone in a list, it asks for no chasers, where an empty list leaves the choice to the mode.
extern const Strategy noStrategy;
// These are in no table. They stand in for a chaser's own while it is not itself.
extern const Strategy fleeingStrategy;
extern const Strategy blindedStrategy;
extern const Strategy restingStrategy;

// Those that make for the cat, and so can race.
std::span<const Strategy* const> aimingStrategies();
// The same, and the random one: all that decide by themselves.
std::span<const Strategy* const> strategies();
// The same, and then the remote one.
std::span<const Strategy* const> chaserKinds();
// Its row in these tables, by which a view picks its silhouette and colour.
int rowOf(const Strategy* strategy);

// "Bruno chews through fences"
QString introductionOf(const Strategy& strategy);

// "sight,path" or "none", and the way back, which throws an Error that lists the names.
QString describe(const StrategyList& list);
const Strategy* parseStrategy(const QString& name,
                              std::span<const Strategy* const> known = chaserKinds());
StrategyList parseStrategies(const QString& text,
                             std::span<const Strategy* const> known = chaserKinds());

} // namespace gridchase
