#pragma once

#include "core/storage/scores.h"

namespace gridchase {

QByteArray scoreBookBytes(const ScoreBook& book);
ScoreBook parseScoreBook(const QString& text, const QString& path);

struct StoredScores {
    ScoreBook book;
    QString notice; // what went wrong, for the player
};

StoredScores readScores(const QString& path);

// Reads, changes and writes the file under a lock, so that two running copies lose nothing.
StoredScores updateScores(const QString& path, const std::function<void(ScoreBook&)>& change);

} // namespace gridchase
