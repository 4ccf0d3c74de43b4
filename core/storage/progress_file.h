#pragma once

#include "core/packs/progress.h"
#include "core/storage/scores.h"
#include "core/storage/stored_file.h"

namespace gridchase {

QByteArray progressBytes(const Progress& progress);
Progress parseProgress(const QString& text, const QString& path);

inline constexpr SharedFile<Progress> progressFile{parseProgress, progressBytes};

// Version 1.0.0 kept the puzzles that were solved only as high scores.
void addSolvedPuzzles(Progress& progress, const ScoreBook& book);

} // namespace gridchase
