#pragma once

#include "core/session/game.h"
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

// One move a letter: U, D, L and R tap a key, and a dot lets the turn pass.
void play(Game& game, const QString& moves);
void play(Game& game, const QList<Move>& moves);

// Floor with about this share of walls, no border, and no promise that it is connected.
Grid randomGrid(Size size, int wallPercent, Random& random);
Cell randomFloor(const Grid& grid, Random& random);

} // namespace gridchase::testing
