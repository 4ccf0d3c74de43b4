#pragma once

#include "core/command.h"
#include "core/event.h"
#include "core/search/solver.h"
#include "core/state.h"

#include <span>

namespace gridchase {

// One row of the table of modes. Code outside this folder asks a mode what it can do, never
// which one it is.
struct Mode {
    const char* name;
    // These three are to be translated.
    const char* title;
    const char* tagline;
    const char* rules;

    // Lays out the level that `State::options` describes.
    void (*setUp)(State&);
    // Throws an Error for a command that is not possible now.
    void (*apply)(State&, const Command&, Events&);
    // Finds a shortest win. Only puzzles have one.
    Plan (*solve)(const State&, const Cancelled&) = nullptr;

    int lives = 1;
    bool isTimed = false;
    bool isEditor = false;
    bool hasRats = false;
    bool hasFish = false;
    bool hasChasers = false;
    bool hasFences = false;

    bool isPuzzle() const { return solve != nullptr; }
    // Then a turn can be waited out, and the goal is an exit.
    bool isChasePuzzle() const { return isPuzzle() && hasChasers; }
};

extern const Mode huntMode;
extern const Mode ratsMode;
extern const Mode ghostMode;
extern const Mode pursuitMode;
extern const Mode wallsMode;
extern const Mode linesMode;

// The first is the default.
std::span<const Mode* const> modes();

// The mode that edits maps, and the one that plays a map's exit and chasers as a puzzle.
const Mode& editorMode();
const Mode& chasePuzzleMode();

} // namespace gridchase
