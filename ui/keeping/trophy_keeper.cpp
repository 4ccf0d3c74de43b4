#include "ui/keeping/trophy_keeper.h"

namespace gridchase {

TrophyKeeper::TrophyKeeper(Play& play, ScoreKeeper& scores, const QString& folder)
    : play_(play), scores_(scores), file_(trophyFile, folder + "/progress.json",
                                          [this](const QString& text) { emit notice(text); }) {
    connect(&play, &Play::happened, this, &TrophyKeeper::followWin);
    connect(&play, &Play::levelBegan, this, &TrophyKeeper::recallHelp);
    connect(&play, &Play::helpShown, this, &TrophyKeeper::noteHelp);
}

const Trophies& TrophyKeeper::read() {
    known_ = file_.read();
    addSolvedPages(known_, scores_.book());
    return known_;
}

void TrophyKeeper::followWin() {
    const Game& game = play_.game();
    if (game.state().status != Status::Won)
        return;
    // Not read anew, since the scores have this win already.
    const bool wasFinished = known_.hasFinishedBook();
    known_.award(game);
    hasJustFinishedBook_ = !wasFinished && known_.hasFinishedBook();
    file_.update([game](Trophies& trophies) { trophies.award(game); });
}

// Help with a page is held against it for the day, and no longer: one hint must not put its medal
// out of reach for good.
void TrophyKeeper::recallHelp() {
    hasJustFinishedBook_ = false;
    const BookPage* page = pageOf(play_.state().options);
    if (page != nullptr && read().recordOf(*page).helpedOn == QDate::currentDate())
        play_.submit(input::Assist{});
}

void TrophyKeeper::noteHelp() {
    if (const BookPage* page = pageOf(play_.state().options))
        file_.update([page, today = QDate::currentDate()](Trophies& trophies) {
            trophies.recordFor(*page).helpedOn = today;
        });
}

} // namespace gridchase
