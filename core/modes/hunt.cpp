#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/rules/placement.h"
#include "core/rules/rats.h"
#include "core/rules/real_time.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

StrategyList huntChasers(const Options& options) {
    StrategyList mixed{&sightStrategy, &axisStrategy, &pathStrategy, &ambushStrategy};
    constexpr std::array joiningLevels{1, 3, 6, 11};
    // A map's chasers are mixed from the start: by sight alone, none would leave its pen.
    if (options.mapPlaces(Role::Chaser))
        return mixed;
    return mixed.first(
        std::ranges::count_if(joiningLevels, [&](int level) { return level <= options.level; }));
}

void setUpHunt(State& state) {
    const Options& options = state.options;
    state.speeds = ratChaseSpeeds(options.level);
    state.speeds.chaser = std::min(29 + options.level, state.speeds.cat * 60 / 100);
    state.grid = options.map ? options.map->grid
                             : makeArena(options.size.value_or(boardForRats(options.rats)),
                                         options.level, state.random);
    placeCat(state);
    placeRats(state);
    placeChasers(state, huntChasers(options));
}

} // namespace

const Mode huntMode{
    .name = "hunt",
    .title = QT_TRANSLATE_NOOP("Text", "Hunt"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Eat the rats, dodge the chasers, throw up fences."),
    .rules = QT_TRANSLATE_NOOP(
        "Text",
        "Eat every rat to win the level; only your mouth eats. Being caught costs one of your "
        "three lives. Drag with the mouse, or click two cells, to build a fence: it costs "
        "one plank a cell and gives them back when it crumbles. Quick catches in a row "
        "multiply the score, and a rat penned in by a fence counts triple."),
    .setUp = setUpHunt,
    .apply = applyInRealTime,
    .tick = tickInRealTime,
    .usualChasers = huntChasers,
    .lives = 3,
    .isTimed = true,
    .hasRats = true,
    .hasChasers = true,
    .hasFences = true,
};

} // namespace gridchase
