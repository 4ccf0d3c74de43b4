#include "core/storage/scores.h"

#include "core/formats/game_code.h"

namespace gridchase {

std::optional<Score> scoreOf(const Game& game, const QString& name, QDate date) {
    const State& state = game.state();
    const bool isPuzzle = game.mode().isPuzzle();
    if (game.isAssisted() || (isPuzzle ? state.status != Status::Won : state.score == 0))
        return std::nullopt;

    Options start = state.options;
    if (!isPuzzle)
        start.level = state.firstLevel;
    // A map that places every piece is the same puzzle whatever the seed and the level.
    if (isPuzzle && start.mapPlaces(Role::Cat) &&
        (!game.mode().hasChasers || start.mapPlaces(Role::Chaser))) {
        start.seed = 0;
        start.level = 1;
    }
    return Score{.variant = variantCode(start),
                 .code = gameCode(start),
                 .name = name.left(Score::longestName),
                 .date = date,
                 .level = isPuzzle ? start.level : state.options.level,
                 .points = isPuzzle ? 0 : state.score,
                 .moves = isPuzzle ? state.moves : 0,
                 .par = state.par.value_or(0)};
}

QList<Score> ScoreBook::table(const QString& variant) const {
    QList<Score> rows = scores;
    rows.removeIf([&](const Score& score) { return score.variant != variant; });
    const auto rank = [](const Score& score) {
        return std::pair(score.isPuzzle() ? score.level : score.points,
                         score.isPuzzle() ? score.par - score.moves : 0);
    };
    std::ranges::stable_sort(rows, std::greater{}, rank);
    return rows;
}

std::optional<int> ScoreBook::add(const Score& score) {
    if (score.isPuzzle()) {
        const auto known = std::ranges::find(scores, score.code, &Score::code);
        if (known != scores.end() && known->moves <= score.moves)
            return std::nullopt;
        if (known != scores.end())
            scores.erase(known);
    }
    scores.append(score);
    const QList<Score> rows = table(score.variant);
    const int kept = score.isPuzzle() ? puzzlesPerTable : runsPerTable;
    for (const Score& surplus : rows.mid(kept))
        scores.removeAt(scores.lastIndexOf(surplus));
    if (scores.size() > mostScores)
        scores.removeFirst();
    const int row = static_cast<int>(rows.lastIndexOf(score));
    return row < kept ? std::optional(row) : std::nullopt;
}

void ScoreBook::rename(const Score& score, const QString& name) {
    if (const qsizetype index = scores.lastIndexOf(score); index >= 0)
        scores[index].name = name.left(Score::longestName);
}

void ScoreBook::reach(const Mode& mode, int level) {
    int& highest = highestLevels[mode.name];
    highest = std::max(highest, level);
}

} // namespace gridchase
