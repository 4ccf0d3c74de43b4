#pragma once

#include "core/model/state.h"

namespace gridchase {

// Each of these takes the map's pieces if it has that kind, and otherwise places its own where
// the cat can reach. Those that need room beside the cat throw if there is none.

constexpr int chaserHeadStart = 10; // cells, on one axis

void placeCat(State& state);
void placeRats(State& state);
// `usual` is the mode's choice, used unless the options name one.
void placeChasers(State& state, const StrategyList& usual);
// For a few fish. One walk from the cat serves both.
void placeFishAndChasers(State& state, int count, const StrategyList& usual);

// Puts chasers on these cells, with the strategies going round them in turn.
void setChasers(State& state, const QList<Cell>& cells, const StrategyList& kinds);
void addRatsOf(const Map& map, State& state);

// The way back: the board as a map, without fences, and with one piece to a cell.
Map mapOfPieces(const State& state);

// One line if a map has rats, fish or an exit that the cat cannot get to, and otherwise none.
QStringList noticeOfPreyOutOfReach(const State& state);

[[noreturn]] void refuseCrampedMap(const State& state);

} // namespace gridchase
