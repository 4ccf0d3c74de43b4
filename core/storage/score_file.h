#pragma once

#include "core/storage/scores.h"
#include "core/storage/shared_file.h"

namespace gridchase {

QByteArray scoreBookBytes(const ScoreBook& book);
ScoreBook parseScoreBook(const QString& text, const QString& path);

inline constexpr SharedFile<ScoreBook> scoreFile{parseScoreBook, scoreBookBytes};

} // namespace gridchase
