#pragma once

#include "core/storage/scores.h"
#include "core/storage/stored_file.h"

namespace gridchase {

QByteArray scoreBookBytes(const ScoreBook& book);
ScoreBook parseScoreBook(const QString& text, const QString& path);

inline constexpr SharedFile<ScoreBook> scoreFile{parseScoreBook, scoreBookBytes};

// Brings a folder of recordings into line with a score book to which `score` has been added: its
// run is saved if it took a place, and those of the scores that it pushed out are removed.
void followWithRecordings(const QString& folder, const ScoreBook& before, const ScoreBook& after,
                          const Score& score, const Recording& run);

} // namespace gridchase
