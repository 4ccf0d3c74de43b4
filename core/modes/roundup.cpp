#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/modes/roundup_traits.h"
#include "core/roundup/feeding.h"
#include "core/roundup/level.h"
#include "core/rules/real_time.h"
#include "core/strategies/strategy.h"

namespace gridchase {

namespace {

constexpr int worldCount = worldNames.size() - 1;

StrategyList roundupChasers(const Options& options) {
    const RoundupRules rules = options.mode->roundupRules(options);
    if (rules.world == World::Rooftops)
        return {&packStrategy, &packStrategy, &pathStrategy};
    const StrategyList mixed{&pathStrategy, &sightStrategy, &ambushStrategy, &axisStrategy};
    return mixed.first(std::min(4, 1 + rules.difficulty / 6));
}

void setUpRoundupLevel(State& state) {
    const Options& options = state.options;
    const RoundupRules rules = options.mode->roundupRules(options);
    Map map = furnishedMap(options, options.playedMap(), rules, state.random);
    if (map.header.waves.isEmpty())
        map.header.waves = makeWaves(rules.difficulty, rules.waves, map.header.world, state.random);
    layOutRoundup(state, map, rules);
}

RoundupRules rulesAt(int difficulty, int world) {
    return {.world = static_cast<World>(world % worldCount + 1),
            .difficulty = difficulty,
            .speeds = {.cat = 80,
                       .rat = std::min(60, 32 + difficulty * 2 / 3),
                       .chaser = std::min(50, 24 + difficulty / 2)}};
}

RoundupRules campaignRules(const Options& options) {
    // The drawn levels stay in one world for five levels, and the generated ones move on with each.
    const int stay = options.level <= levelsInWorld * worldCount ? levelsInWorld : 1;
    return rulesAt(options.level, (options.level - 1) / stay);
}

RoundupRules dailyRules(const Options& options) {
    constexpr int difficulty = 9;
    RoundupRules rules = rulesAt(difficulty, static_cast<int>(options.seed % worldCount));
    rules.waves = 30; // more than anyone gets through
    rules.deadline = 180 * ticksPerSecond;
    return rules;
}

// A variant gives its words and its rules, and this fills in the rest of its row.
constexpr Mode roundupVariant(Mode mode) {
    mode.setUp = setUpRoundupLevel;
    mode.apply = applyInRealTime;
    mode.usualChasers = roundupChasers;
    mode.timedRules = &roundupTimedRules;
    mode.stars = roundupStars;
    return withRoundupTraits(mode);
}

} // namespace

constexpr Mode roundupMode = roundupVariant({
    .name = "roundup",
    .title = QT_TRANSLATE_NOOP("Text", "Roundup"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Read the wave, close the pen, run in and feast."),
    .rules = QT_TRANSLATE_NOOP(
        "Text",
        "Rats come in waves to carry off your cheese; outlast them with some left. Drag with the "
        "mouse to build a fence. Shut rats into a small space that has no hole, hop in and feast: "
        "a pen of n pays 100 × n². A loose rat pays little and fills your mouth for a moment. "
        "Eating earns planks. Catnip turns the tables; the bell doubles your points and hurries "
        "the chasers. Two can play together: one runs with the keys while the other builds with "
        "the mouse."),
    .ending = {QT_TRANSLATE_NOOP("Text", "The Rat King is overthrown!"),
               QT_TRANSLATE_NOOP("Text",
                                 "From the kitchen to the rooftops, the cheese is safe. The end.\n"
                                 "Go on, and every board from here is a new one.")},
    .roundupRules = campaignRules,
    .hasLevels = true,
});

constexpr Mode dailyMode = roundupVariant({
    .name = "daily",
    .title = QT_TRANSLATE_NOOP("Text", "Today's board"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Three minutes of Roundup, the same for everyone today."),
    .rules = QT_TRANSLATE_NOOP(
        "Text",
        "Roundup on a board that the date decides. Keep some cheese for three minutes, and "
        "score all you can: the sooner a wave is eaten, the sooner the next one comes. Each "
        "day has its own high scores."),
    .roundupRules = dailyRules,
    .lastLevel = 1,
    .isDaily = true,
});

} // namespace gridchase
