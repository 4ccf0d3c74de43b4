#pragma once

#include <cstdint>

// Input past these is refused. docs/files.md states them for the player.
namespace gridchase::limits {

constexpr int side = 2048;
constexpr int smallestSide = 5; // of a generated board; a map may be smaller
constexpr int level = 99;
constexpr int rats = 10'000;
constexpr int chasers = 100;
constexpr int fish = 100'000;
constexpr int planks = 20;        // of a puzzle
constexpr int roundupPieces = 20; // of each kind: holes, cheeses, catnip
constexpr int roundupSide = 100;  // of a board in Roundup
constexpr int ratGroups = 100;    // in all the waves of a level
constexpr int markedCells = 100'000;
constexpr int caption = 200;      // characters
constexpr int problems = 100'000; // of a scenario
constexpr int snapshots = 1000;
constexpr int path = 4096;             // characters
constexpr int counter = 1'000'000'000; // score, moves, ticks
constexpr int waitMs = 86'400'000;
constexpr std::int64_t seed = 4'294'967'295;
constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t mapBytes = 16 * mebibyte;
constexpr std::int64_t savedGameBytes = 64 * mebibyte;

constexpr int levelCode = 8000; // characters

// Of a level pack, all of whose levels are read and drawn at once. A level code has the last two
// too.
constexpr int packLevels = 200;
constexpr int packLevelSide = 100;
constexpr std::int64_t packLevelBytes = mebibyte / 16;

// Of one recording.
constexpr std::int64_t recordingBytes = 64 * mebibyte;
constexpr int recordedInputs = 1'000'000;
constexpr int recordedBoards = 10'000;
constexpr int recordedHours = 24;

} // namespace gridchase::limits
