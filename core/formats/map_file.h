#pragma once

#include "core/model/map.h"

namespace gridchase {

// Reads our format, Berkeley's or Moving AI's. An Error names the file, line and column. Where a
// foreign file takes a guess to read, `guesses` gains a sentence for the player.
Map parseMap(const QString& text, const QString& path, QStringList* guesses = nullptr);
Map loadMap(const QString& path, QStringList* guesses = nullptr);

constexpr int mostEmbeddedLines = 20'000;
// Our format inside another file, from this line on. A drawing may be all wall.
Map parseEmbeddedMap(const QStringList& lines, const QString& path, int firstLine = 1);

// Berkeley's format has no header, so the file's name tells it from ours.
inline bool isBerkeleyPath(const QString& path) {
    return path.endsWith(u".lay", Qt::CaseInsensitive);
}

// The lines of the map in our format: comments, header and rows.
QStringList mapLines(const Map& map);
QStringList rowLines(const Map& map);
void saveMap(const Map& map, const QString& path);

} // namespace gridchase
