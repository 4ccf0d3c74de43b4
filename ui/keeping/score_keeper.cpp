#include "ui/keeping/score_keeper.h"

#include "core/rules/level.h"

namespace gridchase {

ScoreKeeper::ScoreKeeper(Context& context, QString path)
    : context_(context), path_(std::move(path)) {
    const Play* play = &context.play;
    connect(play, &Play::happened, this, &ScoreKeeper::follow);
    connect(play, &Play::levelBegan, this, [this] { latestRow_.reset(); });
    connect(play, &Play::changed, this, [this] {
        if (context_.play.state().isInPlay())
            latestRow_.reset();
    });
    // A run that is given up still counts for what it has scored.
    connect(play, &Play::runReplaced, this, [this](const Progress& before) {
        const State& left = before.history.current();
        const bool goesOn = context_.play.state().score >= left.score;
        if (left.mode().isTimed && !runHasEnded(left) && !goesOn)
            enter(Game(before));
        latestRow_.reset();
    });
}

ScoreBook ScoreKeeper::book() {
    const StoredScores stored = readScores(path_);
    if (!stored.notice.isEmpty())
        emit notice(stored.notice);
    return stored.book;
}

void ScoreKeeper::update(const std::function<void(ScoreBook&)>& change) {
    if (const QString problem = updateScores(path_, change).notice; !problem.isEmpty())
        emit notice(problem);
}

void ScoreKeeper::follow(const Events& /*any that end a level*/) {
    const Game& game = context_.play.game();
    const State& state = game.state();
    if (state.isInPlay() || game.isAssisted())
        return;
    if (state.status == Status::Won && !state.options.map)
        update([&](ScoreBook& book) {
            book.reach(game.mode(), std::min(limits::level, state.options.level + 1));
        });
    if (game.mode().isPuzzle() || runHasEnded(state))
        enter(game);
}

void ScoreKeeper::enter(const Game& game) {
    if (const auto score = scoreOf(game, context_.preferences.playerName, QDate::currentDate())) {
        latest_ = *score;
        update([&](ScoreBook& book) { latestRow_ = book.add(latest_); });
    }
}

void ScoreKeeper::nameLatest(const QString& name) {
    context_.preferences.playerName = name;
    update([&](ScoreBook& book) { book.rename(latest_, name); });
    latest_.name = name;
}

} // namespace gridchase
