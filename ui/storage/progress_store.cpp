#include "ui/storage/progress_store.h"

namespace gridchase {

ProgressStore::ProgressStore(Play& play, ScoreStore& scores, const QString& folder)
    : play_(play), scores_(scores), file_(progressFile, folder + "/progress.json",
                                          [this](const QString& text) { emit notice(text); }) {
    connect(&play, &Play::happened, this, &ProgressStore::followWin);
    connect(&play, &Play::levelBegan, this, &ProgressStore::beginPage);
    // Before a win is counted, since another copy may have shown the way meanwhile.
    connect(&play, &Play::inputTaken, this, [this] {
        if (play_.state().status == Status::Won && wasHelpedToday())
            play_.submit(input::Assist{});
    });
    connect(&play, &Play::helpShown, this, &ProgressStore::noteHelp);
}

const Progress& ProgressStore::read(const ScoreBook& scores) {
    known_ = file_.read();
    addSolvedPages(known_, scores);
    return known_;
}

void ProgressStore::followWin() {
    const Game& game = play_.game();
    if (game.state().status != Status::Won || !numberOnMap(game.state().options))
        return;
    // Not read anew, since the scores have this win already.
    const bool wasFinished = known_.hasFinishedBook();
    known_.award(game);
    hasJustFinishedBook_ = !wasFinished && known_.hasFinishedBook();
    file_.update([game, scores = scores_.book()](Progress& progress) {
        progress.award(game);
        addSolvedPages(progress, scores); // so that they no longer hang on that file
    });
}

bool ProgressStore::wasHelpedToday() {
    const BookPage* page = pageOf(play_.state().options);
    return page != nullptr && read().recordOf(*page).helpedOn == QDate::currentDate();
}

// Help with a page is held against it for the day, and no longer: one hint must not put its medal
// out of reach for good.
void ProgressStore::beginPage() {
    hasJustFinishedBook_ = false;
    const Game& game = play_.game();
    if (wasHelpedToday())
        play_.submit(input::Assist{});
    else if (game.isAssisted() && game.timeline().last() == 0 &&
             pageOf(game.state().options) != nullptr)
        play_.start(Game(game.state().options)); // a game's own retry never forgets
}

// Under other rules too, whose solution may well be the same.
void ProgressStore::noteHelp() {
    if (const BookPage* page = pageWithBoardOf(play_.state().options))
        file_.update([page, today = QDate::currentDate()](Progress& progress) {
            progress.recordFor(*page).helpedOn = today;
        });
}

} // namespace gridchase
