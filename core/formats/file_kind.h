#pragma once

#include <QString>

#include <cstdint>

namespace gridchase {

enum class FileKind : std::uint8_t { Map, SavedGame, Recording, Scenario };

// By how the file begins, or else by its name. Whether it is any good is for its reader to say.
FileKind kindOfFile(const QString& path);

} // namespace gridchase
