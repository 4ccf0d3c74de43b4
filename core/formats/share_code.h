#pragma once

#include "core/model/options.h"

namespace gridchase {

// What to send to someone who does not have the map: the game code if that is enough, and otherwise
// a level code, which contains the map. Throws an Error if the map is too large for one.
QString shareCode(const Options& options);

// A level code may be wrapped, quoted, or stand in the middle of a message.
bool hasLevelCode(const QString& text);
// Throws an Error of one line if it is damaged or past the limits.
Options parseLevelCode(const QString& text);

// None if the text is meant as a code. Throws an Error if it is meant as a map, and is no good.
std::optional<Map> parsePastedMap(const QString& text, QStringList* guesses);

} // namespace gridchase
