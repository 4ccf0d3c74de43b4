#include "ui/play/play.h"

#include "core/error.h"
#include "core/rules/level.h"

#include <cmath>

namespace gridchase {
namespace {

constexpr int frameMs = 16;
// After a stall or a suspend the game goes on from where it was, and does not race to catch up.
constexpr int longestFrameMs = 100;
constexpr int interludeMs = 1400;

bool anyPieceStepped(const State& before, const State& after) {
    // With chasers about, theirs are the steps worth stopping for.
    return before.cat.cell != after.cat.cell ||
           !std::ranges::equal(before.chasers, after.chasers, {}, &Actor::cell, &Actor::cell) ||
           (after.chasers.isEmpty() &&
            !std::ranges::equal(before.rats, after.rats, {}, &Actor::cell, &Actor::cell));
}

} // namespace

Play::Play() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameMs);
    connect(&timer_, &QTimer::timeout, this, [this] { advance(sinceFrame_.restart()); });
}

template <class Change>
bool Play::attempt(Change change) {
    try {
        change(game_.value());
        ++revision_;
        announce();
        return true;
    } catch (const Error& error) {
        performance_ = {};
        emit refused(error.message());
        return false;
    }
}

template <class Change>
void Play::replaceRun(Change change) {
    attempt([&](Game& game) {
        const Progress before = game.progress();
        change(game);
        emit runReplaced(before);
        beginLevel();
    });
}

void Play::beginLevel() {
    steering_.clear();
    performance_ = {};
    review_.reset();
    pause_ = Pause::None;
    interludeMs_ = 0;
    spareMs_ = 0;
    ticksSince_ = Stage::atRest;
    ++revision_;
    emit levelBegan();
}

void Play::announce() {
    const bool isMoving =
        isRunning() || isReplaying() || !performance_.isOver() ||
        (pause_ == Pause::None && (isInInterlude() || ticksSince_ < Stage::atRest));
    if (isMoving)
        runTimer();
    else if (!frameRequested_)
        timer_.stop();
    emit changed();
}

void Play::requestFrame() {
    frameRequested_ = true;
    runTimer();
}

void Play::runTimer() {
    if (!timer_.isActive()) {
        timer_.start();
        sinceFrame_.start();
    }
}

void Play::start(Game game, Pause pause) {
    const std::optional<Game> before = std::exchange(game_, std::move(game));
    if (state().keys.held)
        game_->apply(command::Release{});
    speedPercent_ = 100;
    if (before)
        emit runReplaced(before->progress());
    beginLevel();
    interrupt(pause);
}

void Play::report(const Events& events) {
    if (!state().isInPlay() && game().mode().isTimed) {
        interludeMs_ = interludeMs;
        steering_.clear();
    }
    if (!events.empty())
        emit happened(events);
}

bool Play::apply(const Command& command) {
    if (isHalted()) {
        emit refused(Text::tr("Not while the game is paused"));
        return false;
    }
    return attempt([&](Game& game) {
        const int moves = state().moves;
        const Events events = game.apply(command);
        if (state().moves != moves)
            ticksSince_ = 0;
        report(events);
    });
}

void Play::steer(Direction direction, bool isAutoRepeat) {
    performance_ = {};
    const bool isTimed = game().mode().isTimed;
    if (isReplaying() || !isTimed)
        endReview();
    if (!state().isInPlay() || (isTimed && (isAutoRepeat || isReviewing())))
        return;
    pause_ = Pause::None;
    if (apply(command::Tap{direction}) && isTimed)
        steering_.press(direction);
}

void Play::letGo(Direction direction) {
    steering_.release(direction);
}

void Play::proceed() {
    attempt([&](Game& game) {
        const bool isNewLevel = state().status == Status::Won;
        game.proceed();
        review_.reset();
        pause_ = Pause::None;
        interludeMs_ = 0;
        if (isNewLevel)
            beginLevel();
    });
}

void Play::newBoard() {
    replaceRun([](Game& game) { game.newBoard(); });
}

void Play::retry() {
    replaceRun([](Game& game) { game.retry(); });
}

void Play::changeOptions(const Options& options) {
    replaceRun([&](Game& game) { game.changeOptions(options); });
}

template <class Change>
void Play::moveInHistory(Change change) {
    performance_ = {};
    review_.reset();
    ticksSince_ = Stage::atRest;
    attempt(change);
}

void Play::undo() {
    moveInHistory([](Game& game) { game.undo(); });
}

void Play::redo() {
    moveInHistory([](Game& game) { game.redo(); });
}

void Play::perform(const Performance& performance) {
    review_.reset();
    performance_ = performance;
    advancePerformance(0);
    announce();
}

void Play::markAssisted() {
    game_.value().markAssisted();
    announce();
}

void Play::learnPar(const Plan& fromStart) {
    game_.value().learnPar(fromStart);
    announce();
}

void Play::setPause(Pause pause) {
    if (pause == Pause::None)
        review_.reset();
    if (runHasEnded(state()))
        interludeMs_ = 0; // nothing follows it that would have to wait
    // A game that is waiting for the player has nothing to pause.
    if (pause == Pause::None || pause_ != Pause::None || isRunning() || isInInterlude())
        pause_ = pause;
    announce();
}

void Play::interrupt(Pause reason) {
    if (!hasGame())
        return;
    steering_.clear();
    performance_ = {};
    if (reason != Pause::None && pause_ == Pause::None)
        setPause(reason);
    else
        announce();
}

bool Play::isRunning() const {
    return game().mode().isTimed && state().status == Status::Playing && !isHalted();
}

void Play::step() {
    if (isReviewing())
        playOnFromReview();
    if (!state().isInPlay())
        return;
    attempt([&](Game& game) {
        if (state().status == Status::Ready) {
            game.apply(command::Hold{state().cat.facing}); // starts the clock, and moves nothing
            game.apply(command::Release{});
        }
        game.markAssisted();
        const State before = state();
        const int lastTick = before.ticks + ticksPerSecond;
        while (state().isInPlay() && state().ticks < lastTick && !anyPieceStepped(before, state()))
            runRules(tickMs);
        ticksSince_ = Stage::atRest;
        pause_ = state().isInPlay() ? Pause::Asked : Pause::None;
    });
}

void Play::setSpeedPercent(int percent) {
    speedPercent_ = percent;
    announce();
}

double Play::ticksSinceShown() const {
    if (!review_)
        return ticksSince_;
    return game().mode().isTimed ? review_->momentFraction() : Stage::atRest;
}

void Play::scrubTo(int moment) {
    if (!game().mode().isTimed) {
        moveInHistory([&](Game& game) { game.returnTo(moment); });
        return;
    }
    review_.reset();
    interrupt(Pause::Asked);
    moment = std::max(moment, game().firstMoment());
    if (moment < game().moment())
        review_.emplace(game(), moment);
    announce();
}

void Play::replay() {
    interrupt(Pause::Asked);
    review_ = Review::replayOf(game());
    announce();
}

void Play::playOnFromReview() {
    moveInHistory([this, moment = shownMoment()](Game& game) {
        game.returnTo(moment);
        interludeMs_ = 0;
        // A timed game stays paused, so that the player can get ready.
        pause_ = Pause::None;
        if (isRunning()) {
            pause_ = Pause::Asked;
            ticksSince_ = 0;
        }
    });
}

void Play::endReview() {
    if (std::exchange(review_, std::nullopt))
        announce();
}

void Play::runRules(double milliseconds) {
    Game& game = game_.value();
    for (spareMs_ += milliseconds; spareMs_ >= tickMs && state().isInPlay(); spareMs_ -= tickMs) {
        if (const std::optional<Direction> held =
                steering_.held(state(), 100.0 * tickMs / speedPercent_);
            held != state().keys.held)
            game.apply(held ? Command(command::Hold{*held}) : Command(command::Release{}));
        if (speedPercent_ < 100)
            game.markAssisted();
        ++revision_;
        report(game.pass(tickMs));
    }
    spareMs_ = std::fmod(spareMs_, tickMs);
    ticksSince_ = spareMs_ / tickMs;
}

void Play::advancePerformance(int milliseconds) {
    for (const Move move : performance_.advance(milliseconds))
        if (state().isInPlay())
            apply(commandFor(move));
}

void Play::advance(qint64 elapsedMs) {
    const auto milliseconds = static_cast<int>(std::min<qint64>(longestFrameMs, elapsedMs));
    frameRequested_ = false;
    if (isRunning()) {
        runRules(milliseconds * speedPercent_ / 100.0);
    } else if (review_ && review_->isReplay()) {
        if (!review_->advance(game(), milliseconds))
            review_.reset();
    } else if (pause_ == Pause::None) {
        ticksSince_ = std::min(Stage::atRest, ticksSince_ + 1.0 * milliseconds / tickMs);
        advancePerformance(milliseconds);
        if (isInInterlude()) {
            interludeMs_ -= milliseconds;
            if (!isInInterlude() && !runHasEnded(state()))
                proceed();
        }
    }
    emit framePassed(milliseconds);
    announce();
}

} // namespace gridchase
