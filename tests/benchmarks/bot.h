#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/state.h"

#include <deque>

namespace gridchase::bench {

// A plain player of the timed modes. It knows the walls and where the cat is, but sees rats and
// chasers as they were 200 ms ago. It knows nothing of their strategies or of the random seed.
class Bot {
public:
    enum class Fences : std::uint8_t { Never, Used };

    explicit Bot(Fences fences) : fences_(fences) {}

    // To be called before every tick.
    QList<Command> play(const State& state);

private:
    struct Sighting {
        QList<Rat> rats;
        QList<Cell> chasers;
    };
    struct Route {
        Cell end;
        int steps = 0;
        std::optional<Direction> firstStep;
        double berth = 0; // from its end to the nearest chaser
    };

    void look(const State& state);
    QList<Cell> preyCells(const State& state) const;
    double berthAt(const Grid& grid, Cell cell);
    std::vector<Route> safeRoutes(const State& state, int spareCells, double caution);
    std::optional<Direction> chooseStep(const State& state);

    int roomWith(State state, const QList<Cell>& planks);
    QList<command::Line> fencesToConsider(const State& state);
    std::optional<command::Line> bestFence(const State& state, const QList<command::Line>& fences);
    std::optional<command::Line> useMouse(const State& state);

    Fences fences_;
    std::deque<Sighting> sightings_; // it acts on the oldest
    std::vector<DistanceField> fromChasers_;
    RouteCache routes_;
    int score_ = 0;
    int lastMeal_ = 0;                  // a tick
    std::optional<command::Line> drag_; // the fence that the mouse is drawing
    int mouseBusyUntil_ = 0;            // a tick
};

} // namespace gridchase::bench
