#pragma once

#include "core/model/event.h"
#include "core/model/mode.h"
#include "core/model/state.h"

namespace gridchase {

// Every level has a generator of its own, so a board is the same however its level was reached.
Random randomFor(const Options& options);

// The board that these options give, as the start of a run. Throws if they allow none.
State startLevel(const Options& options);

// A fresh board as the next one in the run of `state`, with its score and lives.
State continueRun(const State& state, State next);

void addScore(State& state, int points);
void countMove(State& state);
void winLevel(State& state, int bonus, Events& events);
// Scores a solved puzzle by how near its moves came to par.
void winPuzzle(State& state, Events& events);
void loseLife(State& state, Events& events);
// However many lives are left.
void loseRun(State& state, Event::Kind why, Events& events);

// True after the last life or the last level.
bool runHasEnded(const State& state);
// The same, and there is no undoing it: a lost puzzle can still be won.
bool runIsFinished(const State& state);
// True in a timed run that has been played in and goes on.
bool runIsUnderWay(const State& state);

// These throw an Error that says what stands in the way.
void requireInPlay(const State& state);
void requireOnBoard(const Grid& grid, Cell cell);

// A command in any mode: notes are the same in all, and the mode's rules take the rest. Throws an
// Error for one that is not possible now.
void applyCommand(State& state, const Command& command, Events& events, RouteCache& routes);

} // namespace gridchase
