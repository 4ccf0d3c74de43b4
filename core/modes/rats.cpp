#include "core/rules/rats.h"
#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/rules/placement.h"
#include "core/rules/real_time.h"

namespace gridchase {
namespace {

constexpr int baseSeconds = 30;
constexpr int secondsPerRat = 3;

void setUpRats(State& state) {
    const Options& options = state.options;
    state.speeds = ratChaseSpeeds(options.level);
    state.grid = options.map ? options.map->grid
                             : makeArena(options.size.value_or(boardForRats(options.rats)),
                                         options.level, state.random);
    placeCat(state);
    placeRats(state);
    state.deadline =
        (baseSeconds + secondsPerRat * static_cast<int>(state.rats.size())) * ticksPerSecond;
}

} // namespace

const Mode ratsMode{
    .name = "rats",
    .title = QT_TRANSLATE_NOOP("Text", "Rats"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Catch five rats or ten thousand, against the clock."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Eat every rat before the time runs out. Only your mouth eats: a rat that runs "
                "into your side or back bounces off. Every second rat is wary and flees when you "
                "come within three cells. Rats gain speed faster than you do, so in later levels "
                "corner them or lie in wait."),
    .setUp = setUpRats,
    .apply = applyInRealTime,
    .tick = tickInRealTime,
    .isTimed = true,
    .hasRats = true,
};

} // namespace gridchase
