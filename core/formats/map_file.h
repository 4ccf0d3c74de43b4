#pragma once

#include "core/map.h"

namespace gridchase {

// Reads our format, Berkeley's or Moving AI's. An Error names the file, line and column.
Map parseMap(const QString& text, const QString& path);
Map loadMap(const QString& path);

// Berkeley's format has no header, so the file's name tells it from ours.
inline bool isBerkeleyPath(const QString& path) {
    return path.endsWith(u".lay", Qt::CaseInsensitive);
}

// The lines of the map in our format, comments first.
QStringList mapLines(const Map& map);
void saveMap(const Map& map, const QString& path);

} // namespace gridchase
