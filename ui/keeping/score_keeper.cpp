#include "ui/keeping/score_keeper.h"

#include "core/rules/level.h"

namespace gridchase {

ScoreKeeper::ScoreKeeper(Play& play, QString& playerName, QString path)
    : play_(play), playerName_(playerName), path_(std::move(path)) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
    connect(&play, &Play::happened, this, &ScoreKeeper::follow);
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

const ScoreBook& ScoreKeeper::book() {
    if (book_ && unwritten_ > 0)
        return *book_;
    const StoredScores stored = readScores(path_);
    if (!stored.notice.isEmpty())
        emit notice(stored.notice);
    return book_.emplace(stored.book);
}

void ScoreKeeper::update(const std::function<void(ScoreBook&)>& change) {
    book();
    change(book_.value());
    ++unwritten_;
    writer_.start([this, change] {
        if (const QString problem = updateScores(path_, change).notice; !problem.isEmpty())
            emit notice(problem);
        --unwritten_;
    });
}

// Whoever has been shown a puzzle's way still knows it, however they come back to it.
void ScoreKeeper::followHelp() {
    const Game& game = play_.game();
    if (!game.mode().isPuzzle())
        return;
    const QStringList& helped = book().helpedPuzzles;
    if (helped.isEmpty() && !game.isAssisted())
        return;
    const QString puzzle = puzzleFingerprint(game.stateAt(game.timeline().first()));
    if (game.isAssisted() && !helped.contains(puzzle))
        update([puzzle](ScoreBook& book) { book.noteHelp(puzzle); });
    else if (!game.isAssisted() && helped.contains(puzzle))
        play_.submit(input::Assist{});
}

std::optional<Score> ScoreKeeper::earnedBy(const Game& game) const {
    return scoreOf(game, playerName_, QDate::currentDate());
}

void ScoreKeeper::follow() {
    const Game& game = play_.game();
    const State& state = game.state();
    if (state.isInPlay() || !game.isRanked())
        return;
    if (state.status == Status::Won && !state.options.map)
        update([mode = &game.mode(), next = state.options.level + 1](ScoreBook& book) {
            book.reach(*mode, std::min(limits::level, next));
        });
    if (const auto score = earnedBy(game); score && (score->isPuzzle() || runHasEnded(state))) {
        latest_ = *score;
        latestRow_ = ScoreBook(book()).add(latest_);
        update([score = latest_](ScoreBook& book) { book.add(score); });
    }
}

void ScoreKeeper::enterGivenUp(const Game& game) {
    if (const std::optional<Score> score = earnedBy(game); score && !score->isPuzzle())
        update([score = *score](ScoreBook& book) { book.add(score); });
}

void ScoreKeeper::nameLatest(const QString& name) {
    playerName_ = name;
    update([named = latest_, name](ScoreBook& book) { book.rename(named, name); });
    latest_.name = name;
}

} // namespace gridchase
