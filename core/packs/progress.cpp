#include "core/packs/progress.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

// None where the player or the player's map has chosen them. Whoever has won a tier knows them all.
StrategyList ownChasersOf(const Options& options) {
    if (options.map || !options.chasers.isEmpty() || options.mode->isDaily || options.tier > 1)
        return {};
    if (const Map* level = options.playedMap())
        return level->header.chasers;
    return options.mode->usualChasers != nullptr ? options.mode->usualChasers(options)
                                                 : StrategyList();
}

} // namespace

void LevelRecord::addSolution(int movesMade) {
    isWon = true;
    if (moves == 0 || movesMade < moves)
        moves = movesMade;
}

void LevelRecord::addWin(const Game& game, const PackLevel& level) {
    const State& state = game.state();
    isWon = true;
    if (level.par == 0)
        par = state.par.value_or(par);
    if (!game.isRanked())
        return;
    if (state.mode().isPuzzle())
        addSolution(state.moves);
    else
        points = std::max(points, state.score - game.stateAt(0).score);
    if (state.mode().stars != nullptr)
        stars |= state.mode().stars(state);
}

Medal LevelRecord::medalIn(const PackLevel& level) const {
    if (moves > 0 || points > 0)
        return moves <= parOf(level) ? Medal::Gold : Medal::Silver;
    return isWon ? Medal::Bronze : Medal::None;
}

bool LevelRecord::isPerfectIn(const PackLevel& level) const {
    return level.options.mode->stars != nullptr ? stars.all() : medalIn(level) == Medal::Gold;
}

PackSummary Progress::summaryOf(const LevelPack& pack) const {
    PackSummary summary;
    std::optional<int> imperfect;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const PackLevel& level = pack.levels[index];
        const LevelRecord record = recordOf({pack, index});
        summary.won += record.isWon ? 1 : 0;
        summary.stars += static_cast<int>(record.stars.count());
        if (level.options.mode->stars != nullptr)
            summary.mostStars += static_cast<int>(record.stars.size());
        else
            ++summary.medals[record.medalIn(level)];
        if (!record.isWon && !summary.next)
            summary.next = index;
        if (!record.isPerfectIn(level) && !imperfect)
            imperfect = index;
    }
    summary.next = summary.next ? summary.next : imperfect;
    return summary;
}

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
