#pragma once

#include "core/model/mode.h"

#include <span>

namespace gridchase {

extern const Mode roundupMode;
extern const Mode nightMode;
extern const Mode tonightMode;
extern const Mode dailyMode;
extern const Mode huntMode;
extern const Mode ratsMode;
extern const Mode ghostMode;
extern const Mode pursuitMode;
extern const Mode wallsMode;
extern const Mode linesMode;

// In the order of the start page.
std::span<const Mode* const> modes();
// Throws an Error that lists the names.
const Mode* parseMode(const QString& text);

// For a command line that names none.
const Mode& defaultMode();
// The mode that edits maps, and the one that plays a map's exit and chasers as a puzzle.
const Mode& editorMode();
const Mode& chasePuzzleMode();

// The game that a map asks for, or else the one that has a use for its pieces.
const Mode& modeThatSuits(const Map& map);
// True if it would leave none of the map's pieces out.
bool usesEveryPiece(const Mode& mode, const Map& map);
// The map, naming the mode that suits it. And the way back: without its mode, if the pieces alone
// would give the same.
Map withModeNamed(Map map);
Map withModeImplied(Map map);
// The strategies that its chasers have in the mode that suits it.
StrategyList chasersInPlay(const Map& map);

} // namespace gridchase
