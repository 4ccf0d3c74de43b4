#include "ui/storage/progress_store.h"

#include "core/packs/night_progress.h"
#include "core/rules/level.h"

namespace gridchase {

ProgressStore::ProgressStore(Play& play, ScoreStore& scores, PackLibrary& packs,
                             const QString& folder)
    : play_(play), scores_(scores), packs_(packs),
      file_(progressFile, folder + "/progress.json",
            [this](const QString& text) { emit notice(text); }) {
    connect(&play, &Play::happened, this, &ProgressStore::followWin);
    connect(&play, &Play::happened, this, &ProgressStore::followRun);
    connect(&play, &Play::parLearnt, this, &ProgressStore::followWin);
    connect(&play, &Play::levelBegan, this, &ProgressStore::beginLevel);
    // Before a win is counted, since another copy may have shown the way meanwhile.
    connect(&play, &Play::inputTaken, this, [this] {
        if (play_.state().status == Status::Won && wasHelpedToday())
            play_.submit(input::Assist{});
    });
    connect(&play, &Play::helpShown, this, &ProgressStore::noteHelp);
}

const Progress& ProgressStore::read(const ScoreBook& scores) {
    known_ = file_.read();
    addSolvedPuzzles(known_, scores);
    return known_;
}

bool ProgressStore::showsEnding() const {
    return play_.state().status == Status::Won && level() &&
           (level()->isLast() || hasJustFinishedPack_);
}

void ProgressStore::followWin() {
    const Game& game = play_.game();
    const std::optional<LevelInPack> won =
        game.state().status == Status::Won ? level() : std::nullopt;
    if (!won)
        return;
    // Not read anew, since the scores have this win already.
    const bool wasFinished = known_.hasFinished(won->pack);
    known_.recordFor(*won).addWin(game, won->level());
    hasJustFinishedPack_ |= !won->pack.isOneRun() && !wasFinished && known_.hasFinished(won->pack);
    file_.update([game, at = *won, scores = scores_.book()](Progress& progress) {
        progress.recordFor(at).addWin(game, at.level());
        addSolvedPuzzles(progress, scores); // so that they no longer hang on that file
    });
}

void ProgressStore::followRun() {
    if (!play_.mode().isNightWatch() || !runHasEnded(play_.state()))
        return;
    const auto addRun = [game = play_.game(), today = QDate::currentDate()](Progress& progress) {
        addNightRun(progress, game, today);
    };
    beforeRun_ = read();
    addRun(known_);
    if (known_ != beforeRun_)
        file_.update(addRun);
}

bool ProgressStore::wasHelpedToday() {
    return play_.mode().isPuzzle() && level() &&
           read().recordOf(*level()).helpedOn == QDate::currentDate();
}

// Help with a puzzle is held against it for the day, and no longer: one hint must not put its medal
// out of reach for good.
void ProgressStore::beginLevel() {
    hasJustFinishedPack_ = false;
    beforeRun_.reset();
    const Game& game = play_.game();
    if (wasHelpedToday())
        play_.submit(input::Assist{});
    else if (game.isAssisted() && game.timeline().last() == 0 && game.mode().isPuzzle() && level())
        play_.start(Game(game.state().options)); // a game's own retry never forgets
}

// Under other rules or from another file too, since the solution may well be the same.
void ProgressStore::noteHelp() {
    Options options = play_.state().options;
    options.pack.clear();
    for (const auto& at :
         {level(), builtInLevelOf(options, Match::Board), packs_.levelWithBoardOf(options)})
        if (at)
            file_.update([at, today = QDate::currentDate()](Progress& progress) {
                progress.recordFor(*at).helpedOn = today;
            });
}

} // namespace gridchase
