#include "core/packs/progression.h"

#include "core/rules/level.h"

namespace gridchase {
namespace {

// None where the player or the player's map has chosen them.
StrategyList ownChasersOf(const Options& options) {
    if (options.map || !options.chasers.isEmpty())
        return {};
    if (const Map* level = options.playedMap())
        return level->header.chasers;
    return options.mode->usualChasers != nullptr ? options.mode->usualChasers(options)
                                                 : StrategyList();
}

} // namespace

NextScreen whatFollows(const State& ended, const std::optional<LevelInPack>& level) {
    const Mode& mode = ended.mode();
    const bool isLost = ended.status == Status::Over;
    if (isLost && mode.isPuzzle())
        return input::Undo{};
    if (ended.status == Status::Won && level && !level->pack.isOneRun())
        return level->isLast() ? NextScreen(level->pack) : level->pack.levels[level->index + 1];
    // Whoever has lost a level with stars or a medal wants another go at it, not level 1 again.
    if ((mode.isPuzzle() && ended.options.map) || (isLost && (level || mode.stars != nullptr)))
        return input::Retry{};
    return runHasEnded(ended) ? Input(input::NewBoard{}) : input::Continue{};
}

QString autosaveKeyOf(const Options& options) {
    if (!options.pack.isEmpty())
        return options.pack;
    if (!options.map)
        return options.mode->name;
    return builtInLevelOf(options) ? bookId : options.mode->name + QStringLiteral(" on a map");
}

bool canBeContinued(const State& state) {
    const Options& options = state.options;
    return !runIsFinished(state) && (state.status != Status::Won ||
                                     (options.pack.isEmpty() && autosaveKeyOf(options) != bookId));
}

StrategyList newcomersIn(const Options& options) {
    const std::optional<LevelInPack> puzzle = options.map ? builtInLevelOf(options) : std::nullopt;
    StrategyList newcomers = puzzle ? puzzle->level().options.chasers : ownChasersOf(options);
    const auto strikeOut = [&](const StrategyList& known) {
        newcomers.removeIf([&](const Strategy* strategy) { return known.contains(strategy); });
    };
    if (puzzle)
        for (const PackLevel& earlier : puzzle->pack.levels.first(puzzle->index))
            strikeOut(earlier.options.chasers);
    else
        for (Options earlier = options; !newcomers.isEmpty() && --earlier.level >= 1;)
            strikeOut(ownChasersOf(earlier));
    return newcomers;
}

} // namespace gridchase
