#include "core/rules/level.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/model/mode.h"

namespace gridchase {

Random randomFor(const Options& options) {
    return {Random{std::uint64_t{options.seed} * 100 + options.level}.next()};
}

State startLevel(const Options& options) {
    if (!options.mode->isGame())
        refuseIn(*options.mode);
    State state;
    state.options = options;
    state.firstLevel = options.level;
    state.lives = options.mode->lives;
    state.random = randomFor(options);
    options.mode->setUp(state);
    return state;
}

State continueRun(const State& state, State next) {
    next.firstLevel = state.firstLevel;
    next.score = state.score;
    next.lives = state.lives;
    return next;
}

void addScore(State& state, int points) {
    state.score = std::min(limits::counter, state.score + points);
}

void countMove(State& state) {
    state.moves = std::min(limits::counter, state.moves + 1);
}

void winLevel(State& state, int bonus, Events& events) {
    state.status = Status::Won;
    state.keys = {};
    addScore(state, bonus);
    events.push_back({Event::Kind::Won, state.cat.cell, bonus});
}

void winPuzzle(State& state, Events& events) {
    constexpr std::int64_t pointsAtPar = 100;
    const int par = std::min(state.par.value_or(state.moves), state.moves);
    winLevel(state, static_cast<int>(pointsAtPar * par / state.moves), events);
}

void loseLife(State& state, Events& events) {
    --state.lives;
    state.status = state.lives > 0 ? Status::Caught : Status::Over;
    state.keys = {};
    events.push_back({Event::Kind::Caught, state.cat.cell});
}

void loseRun(State& state, Event::Kind why, Events& events) {
    state.status = Status::Over;
    state.lives = 0;
    state.keys = {};
    events.push_back({why, state.cat.cell});
}

bool runHasEnded(const State& state) {
    return state.status == Status::Over ||
           (state.status == Status::Won &&
            (state.options.level == limits::level || state.mode().isDaily));
}

bool runIsFinished(const State& state) {
    return state.mode().isTimed && runHasEnded(state);
}

bool runIsUnderWay(const State& state) {
    return state.mode().isTimed && !runHasEnded(state) && (state.ticks > 0 || state.score > 0);
}

void requireInPlay(const State& state) {
    if (state.status == Status::Over)
        throw Error(Text::tr("The game is over"));
    if (!state.isInPlay())
        throw Error(Text::tr("Play has stopped until you continue"));
}

void requireOnBoard(const Grid& grid, Cell cell) {
    if (!grid.contains(cell))
        throw Error(Text::tr("%1 is outside the board").arg(describe(cell)));
}

} // namespace gridchase
