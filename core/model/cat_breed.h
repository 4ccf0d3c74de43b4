#pragma once

#include <QtGlobal>

#include <array>
#include <cstdint>

namespace gridchase {

// The cats of Night Watch.
enum class CatBreed : std::uint8_t { Ginger, Soot, Marble, Duchess };

struct CatBreedRow {
    CatBreed breed;
    const char* name;
    const char* title; // to be translated
    const char* charm; // the name of the one that it starts with, or null
    // What it takes to earn it.
    int campaignStars = 0;
    int bookMedals = 0;
};

// In the order of the enum.
inline constexpr std::array catBreeds{
    CatBreedRow{CatBreed::Ginger, "ginger", QT_TRANSLATE_NOOP("Text", "Ginger"), nullptr},
    CatBreedRow{CatBreed::Soot, "soot", QT_TRANSLATE_NOOP("Text", "Soot"), "pounce", 25, 0},
    CatBreedRow{CatBreed::Marble, "marble", QT_TRANSLATE_NOOP("Text", "Marble"), "ricochet", 0, 12},
    CatBreedRow{CatBreed::Duchess, "duchess", QT_TRANSLATE_NOOP("Text", "Duchess"), "decoy", 55,
                24},
};

constexpr const CatBreedRow& rowOf(CatBreed breed) {
    return catBreeds[static_cast<std::size_t>(breed)];
}

} // namespace gridchase
