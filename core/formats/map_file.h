#pragma once

#include "core/map.h"

namespace gridchase {

// Reads our format, Berkeley's or Moving AI's. An Error names the file, line and column.
Map parseMap(const QString& text, const QString& path);
Map loadMap(const QString& path);

// The lines of the map in our format, comments first.
QStringList mapLines(const Map& map);
void saveMap(const Map& map, const QString& path);

} // namespace gridchase
