#pragma once

#include "core/game/game.h"
#include "core/grid/route_cache.h"
#include "tests/benchmarks/traps.h"

#include <deque>
#include <functional>

namespace gridchase::bench {

// A player of Roundup with a person's limits. It sees rats and chasers as they were 200 ms ago, a
// drag takes 300 ms, and now and then an end of its line is off by a cell.
class RoundupBot {
public:
    enum class Style : std::uint8_t {
        Pens,
        NeverBuilds,
        // These four never dodge.
        Cages,
        Sits,
        Hides,
        Charges,
        // Pens, and fetches the bell too.
        Collects,
        // Pens, and in Night Watch calls every second wave at once.
        Calls,
        // The habits that Night Watch is meant to break. These dodge too.
        PlugsHole,
        BoxesCheese,
        KeepsToCorridor,
        HoldsHostage,
    };

    // The traps must outlive it. The seed decides its slips.
    RoundupBot(Style style, const Traps& traps, std::uint64_t seed)
        : style_(style), traps_(traps), random_{seed} {}

    // To be called before every tick.
    QList<Command> play(const State& state);
    // So that a copy of it goes on differently.
    void varyFrom(const State& state, std::uint64_t seed);

private:
    enum class Haste : std::uint8_t { None, RatsAreNear, RatsHaveCheese };

    bool dodges() const { return style_ <= Style::NeverBuilds || style_ >= Style::Collects; }
    bool pens() const {
        return dodges() && style_ != Style::NeverBuilds && style_ != Style::HoldsHostage;
    }
    State belief(const State& state) const;
    void imagine(State& state, int ticks);

    QList<Cell> goals(const State& believed);
    std::optional<Direction> chooseStep(const State& state);

    bool mayUse(const Trap& trap, const State& state, Haste haste) const;
    QList<command::Line> linesToPen(const State& state);
    QList<command::Line> linesAtNight(const State& state);
    QList<command::Line> chooseLines(const State& state);
    std::optional<command::Line> useMouse(const State& state);

    Style style_;
    const Traps& traps_;
    const Trap* firstTrap_ = nullptr; // that it has shut
    Random random_;
    std::deque<State> sightings_; // it acts on the oldest
    RouteCache routes_;
    QList<command::Line> lines_; // the first is being dragged
    int standsUntil_ = 0;        // a tick
    int mouseBusyUntil_ = 0;     // a tick
};

Events playTick(Game& game, RoundupBot& bot);

struct RoundupResult {
    State end;
    int livesLost = 0;
};
// Plays the game's level to its end.
RoundupResult playRoundup(Game& game, RoundupBot& bot,
                          const std::function<void(const Events&)>& afterTick = {});

} // namespace gridchase::bench
