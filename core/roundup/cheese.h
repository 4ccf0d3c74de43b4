#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// The wedges that are not yet lost, carried or not.
int cheeseLeft(const State& state);

// A rat with empty paws takes what it can carry of the cheese in its cell.
void pickUpCheese(State& state, const Rat& rat, Events& events);
// It lies where it fell, for the next rat to take on.
void dropCheese(State& state, const Rat& rat);
// Puts what has been dropped in these cells back on the plates.
void tidyCheese(State& state, const QList<Cell>& cells, Events& events);

} // namespace gridchase
