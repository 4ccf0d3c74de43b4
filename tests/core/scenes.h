#pragma once

#include "tests/support/boards.h"

// Situations that several suites need.
namespace gridchase::testing {

// A timed level under way, in which only those with a speed above zero move. Each rat faces left,
// and rats and chasers have no energy saved up.
State sceneOn(const Mode& mode, const Rows& rows, Speeds speeds, const QString& chasers = {});

// Events of this kind.
int countOf(const Events& events, Event::Kind kind);

// One command of any kind, which may be refused, then a little time if the mode has a clock.
void actAtRandom(Game& game, Random& random);
Command randomCommand(const State& state, Random& random);

// A chaser behind a pocket of wall guards the exit.
Rows pocketPuzzle();

} // namespace gridchase::testing
