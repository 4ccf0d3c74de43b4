#include "core/packs/progress.h"

namespace gridchase {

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

} // namespace gridchase
