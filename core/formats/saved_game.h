#pragma once

#include "core/session/game.h"

namespace gridchase {

// The undo and redo steps that a saved game keeps, each way.
constexpr int savedSteps = 1000;

QByteArray savedGameBytes(const Progress& progress);
Progress parseSavedGame(const QString& text, const QString& path);

void saveGame(const Progress& progress, const QString& path);
Progress loadGame(const QString& path);

} // namespace gridchase
