#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/rules/placement.h"
#include "core/rules/real_time.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

constexpr Size ghostBoard{31, 21};

// Each newcomer arrives on a board of rings, whose long walls hold chasers up the most.
StrategyList ghostChasers(const Options& options) {
    const int level = options.level;
    StrategyList chasers{&axisStrategy};
    if (level >= 10)
        chasers.append(&axisStrategy);
    if (level >= 20)
        chasers.append(&sightStrategy);
    if (level >= 30)
        chasers.append(&pathStrategy);
    return chasers;
}

void setUpGhost(State& state) {
    const Options& options = state.options;
    state.speeds = {.cat = std::min(140, 116 + 4 * options.level),
                    .chaser = std::min(100, 40 + 10 * options.level)};
    const Size size = options.size.value_or(ghostBoard);
    if (options.map)
        state.grid = options.map->grid;
    else if (options.level == 1)
        state.grid = Grid::room(size);
    else
        state.grid = makeArena(size, options.level - 1, state.random);
    placeCat(state);
    placeFishAndChasers(state, std::min(15, 5 + options.level / 3), ghostChasers(options));
}

} // namespace

const Mode ghostMode{
    .name = "ghost",
    .title = QT_TRANSLATE_NOOP("Text", "Ghost"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Collect the fish while a ghost closes in."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Collect every fish to win the level. The ghost moves across first, then up or "
                "down, and gets faster with each level. You have one life. Walls stop it, so keep "
                "one between you."),
    .setUp = setUpGhost,
    .apply = applyInRealTime,
    .tick = tickInRealTime,
    .usualChasers = ghostChasers,
    .isTimed = true,
    .hasFish = true,
    .hasChasers = true,
};

} // namespace gridchase
