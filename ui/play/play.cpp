#include "ui/play/play.h"

#include "core/base/error.h"
#include "core/roundup/feeding.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"

#include <cmath>

#include <QScopedValueRollback>

namespace gridchase {
namespace {

// True if a life or a level has ended, and the run goes on by itself.
bool goesOnByItself(const State& state) {
    return state.mode().isTimed && !state.isInPlay() && !runHasEnded(state);
}

} // namespace

Play::Play(FrameClock& clock) : clock_(clock) {
    connect(&clock, &FrameClock::framePassed, this, &Play::runFrame);
}

void Play::start(Game game) {
    if (game.state().keys.held)
        game.submit(command::Release{});
    const std::optional<Session> before = std::exchange(session_, std::move(game));
    speedPercent_ = 100;
    emit started();
    if (before)
        emit runReplaced(std::get<Game>(*before));
    beginLevel();
    if (state().status == Status::Playing)
        slowMotion_.emptyMeter();
    interrupt(Pause::Asked);
}

void Play::beginLevel() {
    interruptControllers();
    phase_ = Live{};
    slowMotion_.reset();
    lastTheft_ = 0;
    spareMs_ = 0;
    ticksSince_ = Stage::atRest;
    ++revision_;
    prefetcher_.prefetchFor(mutableGame());
    emit levelBegan();
}

// Every input reaches the game through here.
Outcome Play::take(const Input& input) {
    const bool isAssist = std::holds_alternative<input::Assist>(input);
    if (isAssist && game().isAssisted())
        return {input};
    const int moves = state().moves;
    const bool wasInPlay = state().isInPlay();
    Outcome outcome = mutableGame().submit(input);
    revision_ += isAssist ? 0 : 1;
    if (state().moves != moves)
        ticksSince_ = 0;
    slowMotion_.follow(outcome.events, state());
    if (std::ranges::count(outcome.events, Event::Kind::CheeseTaken, &Event::kind) > 0)
        lastTheft_ = state().ticks;
    if (mode().isTimed && wasInPlay && !state().isInPlay()) {
        slowMotion_.reset();
        phase_ = Interlude{interludeMs};
        interruptControllers();
    }
    emit inputTaken(outcome.taken);
    if (!outcome.events.empty())
        emit happened(outcome.events);
    return outcome;
}

void Play::startClock() {
    if (state().status == Status::Ready)
        for (const Command& command : clockStarter(state()))
            take(command);
}

Outcome Play::takeBoard(const Input& input) {
    const Game before = game();
    const bool goesOn = std::holds_alternative<input::Continue>(input);
    Outcome outcome = take(input);
    phase_ = Live{};
    if (!goesOn)
        emit runReplaced(before);
    if (!goesOn || before.state().status == Status::Won)
        beginLevel();
    return outcome;
}

Outcome Play::takePast(const Input& input) {
    interruptControllers();
    Outcome outcome = take(input);
    // A timed game stays paused, so that the player can get ready.
    phase_ = programPlaysCat() ? Live{} : haltedPhase(Pause::Asked);
    ticksSince_ = mode().isTimed && state().status == Status::Playing ? 0 : Stage::atRest;
    return outcome;
}

Outcome Play::route(const Input& input) {
    if (mayBeginBoard(input))
        return takeBoard(input);
    return goesThroughHistory(input) ? takePast(input) : take(input);
}

bool Play::submit(const Input& input) {
    constexpr int mostDeferred = 4;
    const auto* command = std::get_if<Command>(&input);
    try {
        // A stray key must not clear a board that nobody is left to play on.
        if (program_ != nullptr && program_->hasEnded())
            throw Error(Text::tr("The program has ended"));
        if (command != nullptr && programPlaysCat())
            throw Error(Text::tr("The program plays the cat"));
        // Between two boards no time passes, so a pause does not stand in the way of a pick.
        const bool isPick = command != nullptr && std::holds_alternative<command::Pick>(*command);
        if (isOneOf<Command, input::Advance>(input) && (isPick ? isReviewing() : isHalted()))
            throw Error(Text::tr("Not while the game is paused"));
        if (command == nullptr || !programIsDeciding())
            route(input);
        else if (deferred_.size() < mostDeferred)
            deferred_.append(*command);
        // A fence must not go up while the chasers stand still.
        if (command != nullptr && mode().isTimed && !state().fences.isEmpty())
            startClock();
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    if (program_ != nullptr)
        program_->seePlayer(input);
    announce();
    return true;
}

void Play::takeHelp() {
    submit(input::Assist{});
    emit helpShown();
}

void Play::learnPar(const Plan& fromStart) {
    mutableGame().learnPar(fromStart);
    emit parLearnt();
    announce();
}

void Play::interruptControllers() {
    for (Controller* controller : std::as_const(controllers_))
        controller->interrupt();
    deferred_.clear();
}

void Play::askControllers(double milliseconds) {
    const QScopedValueRollback steering(isSteering_, true);
    for (Controller* controller : std::as_const(controllers_))
        controller->steer(milliseconds);
}

void Play::setProgram(Program& program) {
    controllers_.append(program_ = &program);
}

Outcome Play::takeFromProgram(const Input& input) {
    Outcome outcome = route(input);
    if (goesThroughHistory(input))
        phase_ = Live{}; // it needs no time to get ready
    // With a program, a single step ends once its inputs have moved a piece.
    if (singleStepFrom_ && anyPieceStepped(*singleStepFrom_, state())) {
        singleStepFrom_.reset();
        phase_ = haltedPhase(Pause::Asked);
    }
    return outcome;
}

void Play::adopt(const Game& game, const QList<Input>& inputs) {
    const bool wasHalted = isHalted();
    session_ = game;
    ++revision_;
    emit adopted(inputs);
    if (std::ranges::any_of(inputs, mayBeginBoard))
        beginLevel();
    phase_ = wasHalted ? haltedPhase(Pause::Asked) : Live{};
    if (!wasHalted && goesOnByItself(state()))
        phase_ = Interlude{interludeMs};
}

// Whatever the player did meanwhile could make its answer illegal.
bool Play::programIsDeciding() const {
    return program_ != nullptr && (state().awaited || program_->isLookingAhead());
}

void Play::catchUp() {
    if (!isHalted() && !programIsDeciding())
        for (const Command& command : std::exchange(deferred_, {}))
            submit(command);
    if (isRunning())
        runRules(0);
    announce();
}

bool Play::isRunning() const {
    return std::holds_alternative<Live>(phase_) && mode().isTimed &&
           state().status == Status::Playing;
}

double Play::interludeProgress() const {
    const auto* interlude = std::get_if<Interlude>(&phase_);
    return interlude != nullptr ? 1 - interlude->msLeft / interludeMs : 1;
}

std::optional<Pause> Play::pause() const {
    const Paused* paused = std::get_if<Paused>(&phase_);
    return paused != nullptr ? std::optional(paused->reason) : std::nullopt;
}

// A game that is waiting for the player has nothing to pause.
Play::Phase Play::haltedPhase(Pause reason) const {
    if ((mode().isTimed && state().status == Status::Playing) || goesOnByItself(state()) ||
        (programPlaysCat() && !program_->hasEnded()))
        return Paused{reason};
    return Live{};
}

void Play::interrupt(Pause reason) {
    if (!hasGame())
        return;
    interruptControllers();
    singleStepFrom_.reset();
    const bool isGoing = isRunning() || isInInterlude() || (programPlaysCat() && !isHalted());
    // Whoever watches a program has an editor or a terminal beside the window.
    if (isGoing && (reason == Pause::Asked || program_ == nullptr))
        phase_ = haltedPhase(reason);
    announce();
}

void Play::resume() {
    phase_ = goesOnByItself(state()) ? Phase(Interlude{interludeMs}) : Live{};
    announce();
}

void Play::step() {
    if (isReviewing())
        playOnFromReview();
    if (!state().isInPlay())
        return;
    if (program_ != nullptr) {
        singleStepFrom_ = state();
        resume();
        return;
    }
    startClock();
    take(input::Assist{});
    const State before = state();
    while (state().isInPlay() && state().ticks < before.ticks + ticksPerSecond &&
           !anyPieceStepped(before, state()))
        runRules(tickMs);
    ticksSince_ = Stage::atRest;
    if (state().isInPlay())
        phase_ = Paused{Pause::Asked};
    announce();
}

void Play::setSpeedPercent(int percent) {
    speedPercent_ = percent;
    announce();
}

void Play::scrubTo(int moment) {
    if (!goesByItself()) {
        submit(input::Rewind{std::max(0, moment)});
        return;
    }
    interruptControllers();
    moment = std::max(moment, game().timeline().first());
    if (moment >= game().moment())
        phase_ = haltedPhase(Pause::Asked);
    else if (Review* review = std::get_if<Review>(&phase_))
        review->goTo(game().timeline(), moment);
    else
        phase_ = Review(game().timeline(), moment);
    announce();
}

void Play::replay() {
    constexpr int replayTicks = 3 * ticksPerSecond;
    constexpr int replayMoves = 8;
    interruptControllers();
    int length = mode().isTimed ? replayTicks : replayMoves;
    if (state().roundup && cheeseLeft(state()) == 0 && lastTheft_ > 0)
        length = std::max(length, state().ticks - lastTheft_ + ticksPerSecond);
    phase_.emplace<Review>(game().timeline(), game().moment() - length).setRunning(true);
    announce();
}

void Play::endReview() {
    if (!isReviewing())
        return;
    phase_ = haltedPhase(Pause::Asked);
    announce();
}

bool Play::mayTick() const {
    return program_ != nullptr ? isRunning() && program_->wantsTime() : state().isInPlay();
}

void Play::runRules(double milliseconds) {
    constexpr double mostOwedMs = 4 * tickMs; // to a program that was slow to answer
    for (spareMs_ += milliseconds; spareMs_ >= tickMs && mayTick(); spareMs_ -= tickMs) {
        if (speedPercent_ < 100 && !programPlaysCat())
            take(input::Assist{});
        askControllers(100.0 * tickMs / speedPercent_ / slowMotion_.rate());
        if (program_ == nullptr)
            take(input::Advance{tickMs});
    }
    spareMs_ = program_ != nullptr && isRunning() ? std::min(spareMs_, mostOwedMs)
                                                  : std::fmod(spareMs_, tickMs);
    ticksSince_ = isHalted() ? Stage::atRest : std::min(1.0, spareMs_ / tickMs);
}

void Play::runInterlude(double milliseconds) {
    double& msLeft = std::get<Interlude>(phase_).msLeft;
    msLeft -= milliseconds;
    if (msLeft > 0)
        return;
    phase_ = Live{};
    // Stars and medals stay until they have been seen.
    const bool showsTally =
        (state().roundup || !state().options.pack.isEmpty()) && state().status == Status::Won;
    if (goesOnByItself(state()) && !showsTally && !programPlaysCat())
        submit(input::Continue{});
}

void Play::runFrame(double milliseconds) {
    constexpr double replaySpeed = 0.6; // a little slower than life
    if (!hasGame())
        return;
    if (isRunning()) {
        runRules(slowMotion_.pass(milliseconds) * speedPercent_ / 100.0);
    } else if (isReplaying()) {
        std::get<Review>(phase_).run(game().timeline(), milliseconds * replaySpeed,
                                     game().moment());
        if (!isReplaying())
            phase_ = haltedPhase(Pause::Asked);
    } else if (!isHalted()) {
        ticksSince_ = std::min(Stage::atRest, ticksSince_ + milliseconds / tickMs);
        askControllers(milliseconds);
        if (isInInterlude())
            runInterlude(milliseconds);
    }
    announce();
}

void Play::announce() {
    if (isSteering_)
        return;
    const bool isSettling = isInInterlude() ||
                            std::ranges::any_of(controllers_, &Controller::isBusy) ||
                            ticksSince_ < Stage::atRest;
    if (isReplaying() || (isRunning() ? mayTick() : !isHalted() && isSettling))
        clock_.requestFrame();
    emit changed();
}

} // namespace gridchase
