#pragma once

#include "core/event.h"
#include "core/state.h"

namespace gridchase {

// The board that these options give, as the start of a run. Throws if they allow none.
State startLevel(const Options& options);

// Another board in the same run, which keeps its score and lives.
State continueRun(const State& state, const Options& options);

void addScore(State& state, int points);
void countMove(State& state);
void winLevel(State& state, int bonus, Events& events);
// Scores a solved puzzle by how near its moves came to par.
void winPuzzle(State& state, Events& events);
void loseLife(State& state, Events& events);

// True after the last life or the last level.
bool runHasEnded(const State& state);
// The same, and there is no undoing it: a lost puzzle can still be won.
bool runIsFinished(const State& state);
// True in a timed run that has been played in and goes on.
bool runIsUnderWay(const State& state);

// These throw an Error that says what stands in the way.
void requireInPlay(const State& state);
void requireOnBoard(const State& state, Cell cell);
[[noreturn]] void refuseInThisMode(const State& state);

} // namespace gridchase
