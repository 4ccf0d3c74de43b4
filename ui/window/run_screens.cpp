#include "ui/window/run_screens.h"

#include "core/night/run.h"
#include "core/rules/level.h"
#include "ui/menus/offer_page.h"
#include "ui/menus/story_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridchase {
namespace {

constexpr double storyDelayMs = interludeMs + 800;
// Longer than a double click, and shorter than anyone takes to read a card.
constexpr double readyDelayMs = 450;

} // namespace

bool hasRunScreen(const Play& play) {
    const State& state = play.state();
    if (!state.night)
        return false;
    if (runHasEnded(state))
        return play.program() == nullptr;
    return state.status == Status::Won && !state.mode().isDaily;
}

RunScreens::RunScreens(Pages& pages, Launcher& launcher, Play& play, ProgressStore& progress)
    : QObject(&pages), pages_(pages), launcher_(launcher), play_(play), progress_(progress) {
    const PageParts& parts = pages.parts();
    connect(&pages, &Pages::pageMade, this, [this](QWidget* page) {
        if (const auto* game = dynamic_cast<GamePage*>(page)) {
            connect(game, &GamePage::refreshed, this, &RunScreens::follow);
            connect(&game->view(), &BoardView::released, this, &RunScreens::leaveResult);
        }
    });
    connect(&parts.clock, &FrameClock::framePassed, this, &RunScreens::runFrame);
    connect(&play, &Play::levelBegan, this, [this] {
        hasSeenResult_ = runHasEnded(play_.state());
        msToStory_ = 0;
        screen_ = nullptr; // it is of another game, though the step may be the same
    });
    connect(&play, &Play::happened, this, [this] {
        hasSeenResult_ = false;
        msToStory_ = play_.state().night && runHasEnded(play_.state()) ? storyDelayMs : 0;
    });
    parts.actions.define(
        Action::Confirm, [this] { leaveResult(); }, [this] { return canLeaveResult(); });
}

// Not in the first moments, when the player's hands are still at play.
bool RunScreens::canLeaveResult() const {
    return canOpen() && step_ == Step::Board && !play_.isInInterlude();
}

void RunScreens::leaveResult() {
    if (!canLeaveResult())
        return;
    hasSeenResult_ = true;
    follow();
}

bool RunScreens::canOpen() const {
    const GamePage* page = pages_.game();
    const Program* program = play_.program();
    return page != nullptr && hasRunScreen(play_) && !play_.isReviewing() && !page->isRacing() &&
           (program == nullptr || (!program->playsCat() && !program->hasEnded()));
}

RunScreens::Step RunScreens::wantedStep() const {
    const State& state = play_.state();
    if (!canOpen() || (!hasSeenResult_ && !state.night->hasPicked))
        return Step::Board;
    if (runHasEnded(state))
        return Step::Story;
    return charmOffers(state).isEmpty() ? Step::Boards : Step::Charms;
}

void RunScreens::follow() {
    GamePage* page = pages_.game();
    if (page == nullptr)
        return;
    const Step wanted = wantedStep();
    if (std::exchange(step_, wanted) != wanted || screen_ != page->cover()) {
        screen_ = nullptr;
        if (wanted != Step::Board) {
            screen_ = wanted == Step::Story ? makeStory() : makeOffers();
            screen_->setReady(false);
            msToReady_ = readyDelayMs;
        }
        page->setCover(screen_);
    }
    if (screen_ != nullptr)
        screen_->showRemark(page->remark());
    if (msToStory_ > 0 || msToReady_ > 0)
        pages_.parts().clock.requestFrame();
}

void RunScreens::runFrame(double milliseconds) {
    const auto runsOut = [=](double& msLeft) {
        const double before = std::exchange(msLeft, std::max(0.0, msLeft - milliseconds));
        return before > 0 && before <= milliseconds;
    };
    if (runsOut(msToStory_))
        hasSeenResult_ = true;
    if (runsOut(msToReady_) && screen_ != nullptr)
        screen_->setReady(true);
}

NightPage* RunScreens::makeOffers() {
    auto* page = new OfferPage(play_.state(), pages_.parts().preferences.keymap, pages_.theme());
    connect(page, &OfferPage::chosen, this, [this](const Input& input) { play_.submit(input); });
    return page;
}

NightPage* RunScreens::makeStory() {
    const PageParts& parts = pages_.parts();
    const Progress& now = progress_.read();
    auto* page = new StoryPage(play_.game(), progress_.beforeRun().value_or(now), now,
                               parts.preferences.keymap, parts.theme, parts.actions);
    connect(page, &StoryPage::lobbyAsked, this, [this] { launcher_.showLobby(play_.mode()); });
    connect(page, &StoryPage::leftDownward, this, [this] { pages_.game()->goToNameField(); });
    connect(page, &StoryPage::copyAsked, this, [this](const QString& result) {
        QGuiApplication::clipboard()->setText(result);
        pages_.game()->say(Text::tr("Copied the result. Paste it into a chat."));
    });
    return page;
}

} // namespace gridchase
