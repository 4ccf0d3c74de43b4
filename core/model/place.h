#pragma once

#include <QtGlobal>
#include <array>
#include <cstdint>

namespace gridchase {

// Where a board is set. It decides the look, the music, and what a generated level holds.
enum class Place : std::uint8_t { Nowhere, Kitchen, Cellar, Garden, Docks, Rooftops };

// In the order of the enum.
inline constexpr std::array placeNames{"none", "kitchen", "cellar", "garden", "docks", "rooftops"};
inline constexpr std::array placeTitles{
    QT_TRANSLATE_NOOP("Text", "No place"), QT_TRANSLATE_NOOP("Text", "Kitchen"),
    QT_TRANSLATE_NOOP("Text", "Cellar"),   QT_TRANSLATE_NOOP("Text", "Garden"),
    QT_TRANSLATE_NOOP("Text", "Docks"),    QT_TRANSLATE_NOOP("Text", "Rooftops")};

constexpr const char* nameOf(Place place) {
    return placeNames[static_cast<std::size_t>(place)];
}

constexpr const char* titleOf(Place place) {
    return placeTitles[static_cast<std::size_t>(place)];
}

} // namespace gridchase
