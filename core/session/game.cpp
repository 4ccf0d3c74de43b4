#include "core/session/game.h"

#include "core/error.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"

namespace gridchase {

Game::Game(const Options& options) : Game(Progress{History(startLevel(options))}) {}

Game::Game(Progress progress) : progress_(std::move(progress)), timeline_(state()) {}

void Game::begin(const State& state, bool assisted) {
    if (mode().isEditor && state.mode().isEditor)
        progress_.history.push(state); // a drawing is work, so even a new board can be undone
    else
        progress_.history = History(state);
    progress_.spareMs = 0;
    progress_.assisted = assisted;
    timeline_ = Timeline(state);
}

// Whoever has seen a puzzle's solution still knows it, and a map is one puzzle at every level.
bool Game::knowsSolutionOf(Options next) const {
    const Options& now = state().options;
    if (next.map) {
        next.seed = now.seed;
        next.level = now.level;
    }
    return isAssisted() && mode().isPuzzle() && next == now;
}

Events Game::apply(const Command& command) {
    Events events;
    State next = state();
    mode().apply(next, command, events);
    if (mode().isTimed)
        timeline_.noteCommand(command, next);
    // Turning on the spot or moving the brush is no move, and so no step to undo.
    if (next.moves != state().moves)
        progress_.history.push(next);
    else
        progress_.history.current() = next;
    return events;
}

Events Game::pass(int milliseconds) {
    if (!mode().isTimed)
        refuseInThisMode(state());
    requireInPlay(state());

    Events events;
    State& now = progress_.history.current();
    std::int64_t left = std::int64_t{progress_.spareMs} + std::max(0, milliseconds);
    for (; left >= tickMs && now.status == Status::Playing; left -= tickMs) {
        tick(now, events);
        timeline_.noteTick(now);
        // Nobody shows more than this at once, and a long wait must not fill the memory.
        constexpr std::size_t mostEvents = 1000;
        if (events.size() > 2 * mostEvents)
            events.erase(events.begin(), events.end() - mostEvents);
    }
    progress_.spareMs = now.status == Status::Playing ? static_cast<int>(left) : 0;
    return events;
}

void Game::proceed() {
    if (runHasEnded(state()))
        throw Error(Text::tr("The game is over"));
    if (state().status == Status::Caught && mode().isTimed) {
        apply(command::NextLife{});
        return;
    }
    if (state().status != Status::Won)
        throw Error(Text::tr("There is nothing to continue from"));
    Options next = state().options;
    ++next.level;
    // Each puzzle is judged by itself; a timed game is judged as a whole.
    begin(continueRun(state(), next), mode().isTimed ? isAssisted() : knowsSolutionOf(next));
}

void Game::newBoard() {
    Options options = state().options;
    options.seed = seedAfter(options.seed);
    if (mode().isTimed)
        options.level = state().firstLevel;
    if (mode().isEditor)
        options.map.reset();
    begin(startLevel(options), knowsSolutionOf(options));
}

void Game::retry() {
    begin(startLevel(state().options), knowsSolutionOf(state().options));
}

void Game::changeOptions(const Options& options) {
    const State& now = state();
    if (options.mode == &mode() && runIsUnderWay(now))
        begin(continueRun(now, options), true);
    else
        begin(startLevel(options), knowsSolutionOf(options));
}

void Game::undo() {
    if (mode().isTimed)
        refuseInThisMode(state());
    if (!canUndo())
        throw Error(Text::tr("There is nothing to undo"));
    returnTo(moment() - 1);
}

void Game::redo() {
    if (mode().isTimed)
        refuseInThisMode(state());
    if (!canRedo())
        throw Error(Text::tr("There is nothing to redo"));
    returnTo(moment() + 1);
}

int Game::firstMoment() const {
    return mode().isTimed ? timeline_.firstTick() : 0;
}

int Game::moment() const {
    return mode().isTimed ? state().ticks : progress_.history.position();
}

int Game::lastMoment() const {
    return mode().isTimed ? state().ticks : progress_.history.last();
}

State Game::stateAt(int moment) const {
    moment = std::clamp(moment, firstMoment(), lastMoment());
    if (moment == this->moment())
        return state();
    return mode().isTimed ? timeline_.stateAt(moment) : progress_.history.states()[moment];
}

void Game::returnTo(int moment) {
    if (!mode().isTimed) {
        progress_.history.goTo(moment);
        return;
    }
    const State then = stateAt(moment);
    if (then.ticks == state().ticks)
        return;
    timeline_.forgetAfter(then.ticks);
    progress_ = {History(then), 0, true};
    apply(command::Release{}); // the key that was down then is not down now
}

void Game::learnPar(const Plan& fromStart) {
    if (fromStart.verdict == Plan::Verdict::Solved && !fromStart.moves.isEmpty())
        progress_.history.setPar(static_cast<int>(fromStart.moves.size()));
}

} // namespace gridchase
