#pragma once

#include <QtGlobal>
#include <array>
#include <cstdint>

namespace gridchase {

// Where a board is set. It decides the look, the music, and what a generated level holds.
enum class World : std::uint8_t { None, Kitchen, Cellar, Garden, Docks, Rooftops };

constexpr int levelsInWorld = 5; // of Roundup's own levels

// In the order of the enum.
inline constexpr std::array worldNames{"none", "kitchen", "cellar", "garden", "docks", "rooftops"};
inline constexpr std::array worldTitles{
    QT_TRANSLATE_NOOP("Text", "No world"), QT_TRANSLATE_NOOP("Text", "Kitchen"),
    QT_TRANSLATE_NOOP("Text", "Cellar"),   QT_TRANSLATE_NOOP("Text", "Garden"),
    QT_TRANSLATE_NOOP("Text", "Docks"),    QT_TRANSLATE_NOOP("Text", "Rooftops")};

constexpr const char* nameOf(World world) {
    return worldNames[static_cast<std::size_t>(world)];
}

constexpr const char* titleOf(World world) {
    return worldTitles[static_cast<std::size_t>(world)];
}

} // namespace gridchase
