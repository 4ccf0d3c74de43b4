#include "ui/pages/game_page.h"

#include "core/night/waves.h"
#include "core/roundup/pens.h"
#include "core/rules/fences.h"
#include "ui/messages/mode_view.h"
#include "ui/messages/narration.h"
#include "ui/messages/pack_messages.h"
#include "ui/messages/prompt.h"
#include "ui/pages/control_bar.h"
#include "ui/pages/name_bar.h"
#include "ui/play/transport.h"
#include "ui/tools/fence_preview.h"

#include <QApplication>

namespace gridchase {

GamePage::GamePage(const PageParts& parts, Play& play, ScoreStore& scores,
                   const ProgressStore& progress, const Actions::Test& isTryingDrawing)
    : BoardPage(parts, {play.shown()}), play_(play), progress_(progress),

      nameBar_(new NameBar(play, scores, parts.actions)) {
    addBar(nameBar_);
    fillControls(isTryingDrawing);
    defineTime();
    defineMoves();

    connect(&play, &Play::changed, this, [this] {
        if (play_.isRunning())
            teach({});
        if (!play_.state().isInPlay())
            fenceTool_.cancel();
        followPuzzle();
        refresh();
    });
    connect(&play, &Play::happened, this, &GamePage::teach);
    connect(&play, &Play::happened, this, &GamePage::showEvents);
    connect(&play, &Play::happened, this, &GamePage::celebrateFinale);
    connect(&play, &Play::helpShown, this, [this] { say({}); }); // ends the warning about it
    connect(&play, &Play::refused, this, &GamePage::complain);
    connect(&play, &Play::happened, this, &GamePage::explainLargeArea);
    connect(&play, &Play::levelBegan, this, &GamePage::beginLevel);
    connect(&solver_, &BackgroundSolver::changed, this, &GamePage::refresh);
    connect(&solver_, &BackgroundSolver::failed, this, &GamePage::complain);
    connect(&view(), &BoardView::focusLost, &solver_,
            [&play] { play.interrupt(Pause::FocusLost); });
    // A program is paced to real time.
    if (play.program() == nullptr)
        play.slowMotion().configure(
            {parts.preferences.slowsTime, !parts.preferences.reducedMotion});
    beginLevel();
}

void GamePage::beginLevel() {
    forgetBoard();
    fenceTool_.cancel();
    const State& state = play_.state();
    const bool runsWithMouse = viewOf(state.mode()).hasOneHandedPlay;
    fenceTool_.setRunsCat(runsWithMouse);
    view().setPansWithRightButton(!runsWithMouse);
    const bool isFirstLevel = state.roundup && !state.options.map &&
                              state.options.playedMap() != nullptr && state.options.level == 1 &&
                              play_.program() == nullptr;
    firstFence_ = isFirstLevel ? fenceThatPensTheCheese(state) : std::nullopt;
    narrated_.reset();
    followPuzzle();
}

void GamePage::goToNameField() {
    if (nameBar_->isVisible())
        nameBar_->setFocus();
}

// A later board of Night Watch depends on the choices before it, so its code is the run's.
Options GamePage::boardOptions() const {
    Options options = shown().options;
    if (options.mode->isNightWatch())
        options.level = shown().firstLevel;
    return options;
}

void GamePage::followPuzzle() {
    const State& state = play_.state();
    if (!state.mode().isPuzzle()) {
        narration_.clear();
    } else if (!narrated_ || narrated_->moves != state.moves || narrated_->cat != state.cat) {
        narration_ = narrate(state, narrated_ ? &*narrated_ : nullptr);
        narrated_ = state;
    }
}

// Otherwise a player who has shut the rats in would wait in vain for them to cower.
void GamePage::explainLargeArea(const Events& events) {
    QList<Cell> planks;
    for (const Event& event : events)
        if (event.kind == Event::Kind::FenceBuilt)
            planks.append(event.cell);
    const State& state = play_.state();
    if (!state.roundup || std::ranges::count(events, Event::Kind::PenShut, &Event::kind) > 0)
        return;
    const QList<Cell> area = tooLargeAreaBy(state, planks);
    if (ratsIn(state, {area}) > 0)
        complain(tooLargeText(state, area));
}

bool GamePage::mayBuild() const {
    return play_.mode().hasFences && play_.state().isInPlay() && !play_.isHalted() &&
           !play_.programPlaysCat() && !isRacing();
}

void GamePage::moveFenceAim(Cell step) {
    if (mayBuild())
        fenceTool_.moveStickAim(step);
    refresh();
}

void GamePage::beginFence() {
    if (!mayBuild())
        return;
    fenceTool_.moveStickAim({});
    fenceTool_.placeAtAim(Endpoint::First);
    refresh();
}

void GamePage::endFence() {
    if (fenceTool_.hasStart())
        fenceTool_.buildAtAim();
    refresh();
}

// Lessons are for the player's own games. At a level's end the caption says how to go on.
void GamePage::teach(const Events& events) {
    const auto lessonsFor = viewOf(play_.mode()).lessons;
    if (lessonsFor == nullptr || play_.program() != nullptr || !play_.state().isInPlay())
        return;
    QStringList& learnt = parts().preferences.lessonsLearnt;
    for (const Lesson& lesson : lessonsFor(play_.state(), events, keys()))
        if (!learnt.contains(QLatin1String(lesson.name)) &&
            (lesson.isUrgent || captionLine().remark().text.isEmpty())) {
            learnt.append(lesson.name);
            captionLine().say(lesson.text, Message::Tone::Good);
        }
}

// Fireworks all over the board.
void GamePage::celebrateFinale() {
    constexpr int rockets = 14;
    if (!progress_.showsEnding())
        return;
    Random random;
    Events events;
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const int x = random.below(play_.state().grid.width());
        events.push_back({Event::Kind::Won, {x, random.below(play_.state().grid.height())}});
    }
    constexpr int msApart = 220;
    view().board().effects().add(events, msApart);
}

// In live play it would make the game look like a debugger.
bool GamePage::wantsTimeline() const {
    const State& state = play_.state();
    const bool isCaught =
        state.status == Status::Caught || (state.status == Status::Ready && state.ticks > 0);
    const bool isAskedFor = parts().preferences.showsControls || showsChasePanel() ||
                            play_.speedPercent() != 100 || play_.programPlaysCat();
    return play_.isHalted() || isCaught || isAskedFor || controls().isScrubbing();
}

void GamePage::fillControls(const Actions::Test& isTryingDrawing) {
    const auto goesByItself = [this] { return play_.goesByItself(); };
    const auto isPuzzle = [this] { return !play_.goesByItself(); };
    const auto hasHints = [=, this] { return isPuzzle() && offersHints(play_.state()); };
    const auto isWanted = [this] { return wantsTimeline(); };
    ControlBar& bar = controls();
    bar.addButton(Action::Pause, {}, {goesByItself});
    bar.addButton(Action::Step, Text::tr("Step"), {goesByItself, isWanted});
    bar.addButton(Action::Undo, {}, {isPuzzle});
    bar.addButton(Action::Redo, {}, {isPuzzle});
    bar.addTimeline({{}, isWanted});
    const auto isLost = [this] {
        return play_.state().status == Status::Over && !play_.isReviewing();
    };
    bar.addButton(Action::Replay, Text::tr("Watch the moment"),
                  {goesByItself, [=] { return isLost() || isWanted(); }});
    bar.addSpeed({goesByItself, isWanted});
    bar.addButton(Action::Confirm, Text::tr("Go on"),
                  {{}, [this] { return play_.isHalted() || !play_.state().isInPlay(); }});
    bar.addButton(Action::Use, Text::tr("Wait"),
                  {[=, this] { return isPuzzle() && play_.mode().hasChasers; }});
    bar.addButton(Action::Plank, Text::tr("Plank"),
                  {[=, this] { return isPuzzle() && hasPlanks(play_.state()); }});
    bar.addButton(Action::Clue, {}, {[=, this] { return isPuzzle() && solver_.withholdsClues(); }});
    bar.addButton(Action::Hint, {}, {hasHints});
    bar.addButton(Action::Solution, Text::tr("Solution"), {hasHints});
    bar.addButton(Action::EditMap, Text::tr("Back to the drawing"), {isTryingDrawing});
    bar.addButton(Action::ChasePanel, {}, {{}, [=] { return isPuzzle() || isWanted(); }});
    connect(&bar, &ControlBar::scrubbed, &play_, &Play::scrubTo);
    connect(&bar, &ControlBar::speedChosen, &play_, &Play::setSpeedPercent);
}

void GamePage::defineMoves() {
    Play& play = play_;
    define(Action::NewBoard, [&] { play.submit(input::NewBoard{}); });
    define(Action::Retry, [&] { play.submit(input::Retry{}); });
    define(
        Action::Undo, [&] { play.submit(input::Undo{}); }, [&] { return play.game().canUndo(); });
    define(
        Action::Redo, [&] { play.submit(input::Redo{}); }, [&] { return play.game().canRedo(); });
    define(
        Action::Use,
        [&] {
            // While the keys aim, it is for the corridor that they aim at.
            if (!keys().usesPad() && fenceTool_.buildAtAim())
                return;
            play.submit(command::DropFence{});
        },
        [&] { return play.state().isInPlay() && play.mode().hasFences; });
    define(
        Action::Use, [this] { moveByKey(waitMove); },
        [&] { return play.state().isInPlay() && play.mode().isChasePuzzle(); });
    define(
        Action::Plank, [this] { walkTool_.togglePlank(); },
        [&] {
            return play.state().isInPlay() && play.mode().isChasePuzzle() &&
                   planksLeft(play.state()) > 0;
        },
        [this] { return walkTool_.holdsPlank(); });
    define(
        Action::CallWave, [&] { play.submit(command::CallWave{}); },
        [this] { return play_.state().night && mayBuild() && callBonus(play_.state()); });
    for (const Endpoint endpoint : {Endpoint::First, Endpoint::Second})
        define(
            endpoint == Endpoint::First ? Action::Point1 : Action::Point2,
            [this, endpoint] { fenceTool_.placeAtAim(endpoint); },
            [&] { return play.state().isInPlay() && viewOf(play.mode()).hasOneHandedPlay; });
    // After a level, the window says what comes next.
    define(
        Action::Confirm, [&] { play.playOnFromReview(); }, [&] { return play.isReviewing(); });
    define(
        Action::Confirm, [&] { play.resume(); },
        [&] { return play.pause() && play.state().isInPlay(); });
    const auto isOpenPuzzle = [&] {
        return !play.goesByItself() && play.state().isInPlay() && play.program() == nullptr;
    };
    define(
        Action::Clue, [this] { solver_.askForClue(); },
        [=, this] { return isOpenPuzzle() && !solver_.showsVerdict(); });
    define(
        Action::Hint, [this] { solver_.askForHint(); }, isOpenPuzzle);
    define(
        Action::Solution, [this] { solver_.askForSolution(); }, isOpenPuzzle);
}

void GamePage::defineTime() {
    Play& play = play_;
    const auto goesByItself = [&] { return play.goesByItself(); };
    const auto togglePause = [&] {
        if (play.isHalted())
            play.resume();
        else
            play.interrupt(Pause::Asked);
    };
    define(Action::Pause, togglePause, goesByItself, [&] { return play.isHalted(); });
    define(Action::Use, togglePause, [&] { return play.programPlaysCat(); });
    bool& showsControls = parts().preferences.showsControls;
    define(
        Action::Controls, [&] { showsControls = !showsControls; }, {},
        [&] { return showsControls; });
    define(
        Action::Step, [&] { play.step(); },
        [&] { return play.goesByItself() && play.shown().isInPlay(); });
    define(
        Action::Replay, [&] { play.replay(); },
        [&] { return play.game().moment() > play.game().timeline().first(); });
    for (const int way : {-1, 1}) {
        define(
            way < 0 ? Action::Slower : Action::Faster,
            [&play, way] { play.setSpeedPercent(speedAfter(play.speedPercent(), way)); },
            goesByItself);
        define(way < 0 ? Action::Back : Action::Forward,
               [&play, way] { play.scrubTo(play.shownMoment() + way * scrubStep(play.mode())); });
    }
}

void GamePage::steer(Direction direction, bool isAutoRepeat) {
    if (play_.programPlaysCat() || (play_.isReviewing() && !play_.isReplaying())) {
        parts().actions.trigger(offset(direction) < Cell{} ? Action::Back : Action::Forward);
        return;
    }
    setFocus();
    if (play_.mode().isTimed)
        play_.keys().press(direction, isAutoRepeat);
    else if (walkTool_.holdsPlank())
        aim(direction);
    else
        moveByKey(direction);
}

void GamePage::moveByKey(Move move) {
    walkTool_.cancel();
    walkTool_.ignorePointerOn(view().pointedCell());
    play_.moves().make(move);
}

bool GamePage::aim(Direction direction) {
    if (play_.programPlaysCat())
        return false;
    if (play_.mode().isPuzzle() && hasPlanks(play_.state())) {
        moveByKey(Lay{play_.state().cat.cell + direction});
        return true;
    }
    if (!viewOf(play_.mode()).hasOneHandedPlay || !play_.state().isInPlay() || play_.isHalted())
        return false;
    fenceTool_.moveAim(direction);
    refresh();
    return true;
}

Tool* GamePage::tool() {
    if (play_.programPlaysCat())
        return nullptr;
    if (play_.mode().isPuzzle())
        return &walkTool_;
    return play_.mode().hasFences ? &fenceTool_ : nullptr;
}

// Not while it could just as well be meant for a fence.
bool GamePage::clickSelectsChaser() const {
    return play_.mode().hasChasers && !(play_.isRunning() && mayBuild());
}

bool GamePage::cancelOwn() {
    if (solver_.isAwaited())
        solver_.cancel();
    else if (play_.isReviewing())
        play_.endReview();
    else
        return false;
    return true;
}

Stage GamePage::bareStage() const {
    const State& state = play_.shown();
    Stage stage{.state = state,
                .ticksSince = play_.ticksSinceShown(),
                .highlights = {.tags = tagsFor(state), .hint = solver_.hint()},
                .banner = banner(),
                .caption = prompt(),
                .slowMeter = play_.mode().hasFences ? play_.slowMotion().meter() : std::nullopt,
                .narration = narration_};
    if (!parts().preferences.reducedMotion && state.status == Status::Won)
        stage.banner = countedIn(stage.banner, play_.interludeProgress());
    if (firstFence_ && mayBuild() && state.roundup->biggestPen == 0 && state.fences.isEmpty() &&
        !fenceTool_.hasStart() && !keys().usesPad())
        stage.highlights.gesture = {firstFence_->from, firstFence_->to,
                                    Text::tr("Drag here once the rats are in")};
    return stage;
}

Message GamePage::banner() const {
    if (!play_.isReviewing() && play_.state().status == Status::Won && play_.program() == nullptr &&
        progress_.level())
        return packBanner(play_.game(), *progress_.level(), progress_.known(),
                          progress_.showsEnding());
    return bannerFor(play_, keys(), isInspecting());
}

Message GamePage::prompt() const {
    if (nameBar_->isAncestorOf(QApplication::focusWidget()))
        return {Text::tr("Type your name, then press Enter.")};
    if (walkTool_.holdsPlank())
        return {Text::tr("Click a free cell beside the cat, or press a move key."),
                {},
                Message::Tone::Good};
    return gamePrompt(play_, solver_, keys());
}

CaptionLine::Situation GamePage::situation() const {
    return {play_.mode().isTimed ? 0 : play_.revision(), play_.state().status, play_.isHalted(),
            play_.isReviewing()};
}

void GamePage::refreshParts(const Stage& stage) {
    Readings readings = viewOf(play_.mode()).readings(stage.state);
    if (const auto level = progress_.level(); level && !level->pack.isOneRun())
        readings.first() = readingFor(*level);
    if (play_.program() != nullptr)
        readings.append({Text::tr("Program")});
    else if (play_.game().isAssisted())
        readings.append({Text::tr("Assisted")});
    else if (!play_.game().isRanked())
        readings.append({Text::tr("Unranked")});
    showStatus(readings);
    nameBar_->refresh();
    const Timeline& timeline = play_.game().timeline();
    controls().refresh({timeline.first(), timeline.last(), play_.shownMoment(),
                        scrubStep(play_.mode()), play_.isRunning()},
                       play_.speedPercent());
}

} // namespace gridchase
