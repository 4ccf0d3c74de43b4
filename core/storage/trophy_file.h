#pragma once

#include "core/campaign/trophies.h"
#include "core/storage/scores.h"
#include "core/storage/shared_file.h"

namespace gridchase {

QByteArray trophyBytes(const Trophies& trophies);
Trophies parseTrophies(const QString& text, const QString& path);

inline constexpr SharedFile<Trophies> trophyFile{parseTrophies, trophyBytes};

// Version 1.0.0 kept the puzzles that were solved only as high scores.
void addSolvedPages(Trophies& trophies, const ScoreBook& book);

} // namespace gridchase
