#pragma once

#include "core/game/session.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"
#include "tests/support/printing.h"

namespace gridchase::testing {

// A board drawn in the letters of a .grid file, one string a row.
using Rows = QStringList;

Map mapOf(const Rows& rows);
Grid gridOf(const Rows& rows);

// `chasers` is as for --chaser; empty for the mode's usual pack.
Options optionsOn(const Mode& mode, const Rows& rows, const QString& chasers = {});
State stateOn(const Mode& mode, const Rows& rows, const QString& chasers = {});
Game gameOn(const Mode& mode, const Rows& rows, const QString& chasers = {});

// The options of a generated board.
Options seeded(const Mode& mode, std::uint32_t seed, int level = 1);

// A game that goes on from this state.
Game gameFrom(const State& state);

// Submits whatever differs from the options that it has.
void changeOptions(Game& game, const Options& options);

// One move a letter: U, D, L and R tap a key, and a dot lets the turn pass.
void play(Game& game, const QString& moves);
void play(Game& game, const QList<Move>& moves);

// The cat, one chaser and perhaps an exit, on any grid.
Map chaseOn(const Grid& grid, Cell cat, Cell chaser, std::optional<Cell> exit = std::nullopt);

// Floor with about this share of walls, no border, and no promise that it is connected.
Grid randomGrid(Size size, int wallPercent, Random& random);
Cell randomFloor(const Grid& grid, Random& random);

} // namespace gridchase::testing
