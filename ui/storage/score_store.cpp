#include "ui/storage/score_store.h"

#include "core/packs/level_pack.h"
#include "core/rules/level.h"
#include "core/storage/scores.h"

namespace gridchase {

ScoreStore::ScoreStore(Play& play, QString& playerName, const QString& folder)
    : play_(play), playerName_(playerName), recordings_(folder + "/recordings"),
      file_(scoreFile, folder + "/scores.json",
            [this](const QString& text) { emit notice(text); }) {
    connect(&play, &Play::happened, this, &ScoreStore::follow);
    connect(&play, &Play::changed, this, [this] {
        if (play_.state().isInPlay())
            latestRow_.reset();
    });
    connect(&play, &Play::levelBegan, this, [this] {
        latestRow_.reset();
        followHelp();
    });
    connect(&play, &Play::inputTaken, this, [this](const Input& input) {
        if (std::holds_alternative<input::Assist>(input))
            followHelp();
    });
}

void ScoreStore::enter(const Score& score, const Recording& run) {
    const auto keepRecordings = [this, score, run, folder = recordings_.path()](
                                    const ScoreBook& before, const ScoreBook& after) {
        try {
            followWithRecordings(folder, before, after, score, run);
        } catch (const Error& error) {
            emit notice(error.message());
        }
    };
    file_.update([score](ScoreBook& book) { book.add(score); }, keepRecordings);
}

// Whoever has been shown a puzzle's way still knows it, however they come back to it. The
// puzzles of a pack are the ProgressStore's.
void ScoreStore::followHelp() {
    const Game& game = play_.game();
    if (!game.mode().isPuzzle() || !game.state().options.pack.isEmpty() ||
        builtInLevelOf(game.state().options))
        return;
    const QStringList& helped = book().helpedPuzzles;
    if (helped.isEmpty() && !game.isAssisted())
        return;
    const QString puzzle = puzzleFingerprint(game.stateAt(game.timeline().first()));
    if (game.isAssisted() && !helped.contains(puzzle))
        file_.update([puzzle](ScoreBook& book) { book.noteHelp(puzzle); });
    else if (!game.isAssisted() && helped.contains(puzzle))
        play_.submit(input::Assist{});
}

std::optional<Score> ScoreStore::earnedBy(const Game& game) const {
    return scoreOf(game, playerName_, QDate::currentDate());
}

void ScoreStore::follow() {
    const Game& game = play_.game();
    const State& state = game.state();
    if (state.isInPlay() || !game.isRanked())
        return;
    if (state.status == Status::Won && !state.options.map)
        file_.update([mode = &game.mode(), next = state.options.level + 1](ScoreBook& book) {
            book.reach(*mode, std::min(mode->lastLevel, next));
        });
    if (const auto score = earnedBy(game); score && (score->isPuzzle() || runHasEnded(state))) {
        latest_ = *score;
        latestRow_ = ScoreBook(book()).add(latest_);
        enter(latest_, game.run());
    }
}

void ScoreStore::enterGivenUp(const Game& game) {
    if (const std::optional<Score> score = earnedBy(game); score && !score->isPuzzle())
        enter(*score, game.run());
}

void ScoreStore::nameLatest(const QString& name) {
    playerName_ = name;
    file_.update([named = latest_, name](ScoreBook& book) { book.rename(named, name); });
    latest_.name = name;
}

} // namespace gridchase
