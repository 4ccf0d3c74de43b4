#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/modes/roundup_levels.h"
#include "core/roundup/setup.h"
#include "core/roundup/tick.h"
#include "core/strategies/strategy.h"

namespace gridchase {

namespace {

constexpr Size raidBoard{27, 17};
constexpr int worldCount = worldNames.size() - 1;

// What a level is like where no map says.
struct Recipe {
    int pace; // the level whose speeds and wave sizes it has
    int waves;
    World world;
};

const Map* drawnRoundupLevel(const Options& options) {
    const bool isDrawn = !options.size && options.level <= std::ssize(roundupLevels());
    return isDrawn ? &roundupLevels()[options.level - 1] : nullptr;
}

StrategyList roundupChasers(const Recipe& recipe) {
    if (recipe.world == World::Rooftops)
        return {&packStrategy, &packStrategy, &pathStrategy};
    const StrategyList mixed{&pathStrategy, &sightStrategy, &ambushStrategy, &axisStrategy};
    return mixed.first(std::min(4, 1 + recipe.pace / 6));
}

void setUpRaid(State& state, const Recipe& recipe) {
    const Options& options = state.options;
    const Map* played = options.playedMap();
    const Size size = played != nullptr ? played->grid.size() : options.size.value_or(raidBoard);
    if (std::max(size.width, size.height) > limits::roundupSide)
        throw Error(Text::tr("%1 is played on boards of up to %2 cells a side")
                        .arg(Text::tr(state.mode().title))
                        .arg(limits::roundupSide));
    Map map = played != nullptr ? *played : Map{makeRoundupArena(size, recipe.world, state.random)};

    MapHeader& header = map.header;
    // A map that is drawn for Roundup has just the chasers that it shows.
    const bool isDrawn = map.has(Role::Cheese) && options.chasers.isEmpty();
    if (!options.chasers.isEmpty())
        header.chasers = options.chasers;
    else if (options.map || header.chasers.isEmpty())
        header.chasers = roundupChasers(recipe);
    // In our own levels, the player chooses how many there are too.
    if (!options.map && !options.chasers.isEmpty())
        map.pieces.removeIf([](const MapPiece& piece) { return piece.role() == Role::Chaser; });
    if (!furnishForRoundup(map, isDrawn ? 0 : static_cast<int>(header.chasers.size()),
                           state.random))
        refuseRaidOn(
            map, Text::tr("there is no room around the cat for cheese, a hole and the chasers"));
    if (header.world == World::None)
        header.world = recipe.world;
    if (header.waves.isEmpty())
        header.waves = makeWaves(recipe.pace, recipe.waves, header.world, state.random);
    beginRaid(state, map, recipe.pace);
}

void setUpRoundup(State& state) {
    const int level = state.options.level;
    // The drawn levels stay five in a place, and the generated ones move on with each.
    const int stay = level <= levelsInWorld * worldCount ? levelsInWorld : 1;
    setUpRaid(state, {level, 5, static_cast<World>((level - 1) / stay % worldCount + 1)});
}

void setUpDaily(State& state) {
    constexpr int pace = 9;
    constexpr int waves = 30; // more than anyone gets through
    constexpr int seconds = 180;
    setUpRaid(state, {pace, waves, static_cast<World>(state.options.seed % worldCount + 1)});
    state.deadline = seconds * ticksPerSecond;
}

} // namespace

const Mode roundupMode{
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
    .setUp = setUpRoundup,
    .apply = applyInRaid,
    .tick = tickRaid,
    .drawnLevel = drawnRoundupLevel,
    .lives = 3,
    .isTimed = true,
    .hasRats = true,
    .hasChasers = true,
    .hasFences = true,
    .hasRaids = true,
};

const Mode dailyMode{
    .name = "daily",
    .title = QT_TRANSLATE_NOOP("Text", "Today's board"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Three minutes of Roundup, the same for everyone today."),
    .rules = QT_TRANSLATE_NOOP(
        "Text",
        "Roundup on a board that the date decides. Keep some cheese for three minutes, and "
        "score all you can: the sooner a wave is eaten, the sooner the next one comes. Each "
        "day has its own high scores."),
    .setUp = setUpDaily,
    .apply = applyInRaid,
    .tick = tickRaid,
    .lives = 3,
    .isTimed = true,
    .hasRats = true,
    .hasChasers = true,
    .hasFences = true,
    .hasRaids = true,
    .isDaily = true,
};

} // namespace gridchase
