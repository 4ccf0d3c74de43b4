#pragma once

#include "ui/menus/night_page.h"
#include "ui/window/launcher.h"
#include "ui/window/pages.h"

namespace gridchase {

// True if what follows is a choice of charm or board, or the story of a run, which Enter must not
// pass over.
bool hasRunScreen(const Play& play);

// Puts the offers between two boards of Night Watch, and the story at its end, in the place of the
// board. Which of them shows follows from the state, so a game that is continued or loaded comes
// back to the same step. It lasts as long as the pages do.
class RunScreens : public QObject {
public:
    RunScreens(Pages& pages, Launcher& launcher, Play& play, ProgressStore& progress);

private:
    enum class Step : std::uint8_t { Board, Charms, Boards, Story };

    bool canOpen() const;
    bool canLeaveResult() const;
    void leaveResult();
    Step wantedStep() const;
    void follow();
    void runFrame(double milliseconds);
    NightPage* makeOffers();
    NightPage* makeStory();

    Pages& pages_;
    Launcher& launcher_;
    Play& play_;
    ProgressStore& progress_;
    Step step_ = Step::Board;
    NightPage* screen_ = nullptr;
    bool hasSeenResult_ = false; // the banner on the board, which comes first
    double msToStory_ = 0;
    double msToReady_ = 0;
};

} // namespace gridchase
