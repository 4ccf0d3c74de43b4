#pragma once

#include "core/model/cat_breed.h"
#include "core/model/map.h"

#include <QDate>

namespace gridchase {

// Raised when a rule changes. A mode must go on supplying the rules of every earlier revision.
constexpr int newestRevision = 1;
constexpr int highestTier = 5;

// Everything that decides a board.
struct Options {
    static constexpr int defaultRats = 5;

    const Mode* mode = nullptr;
    std::uint32_t seed = 0;
    int level = 1;
    int rats = defaultRats;
    std::optional<Size> size; // none: the mode chooses
    StrategyList chasers;     // empty: the mode chooses
    std::optional<Map> map;
    // These two are for Pursuit.
    int planks = 0;
    Goal goal = Goal::Exit;
    // These two are for Night Watch.
    int tier = 1;
    CatBreed cat = CatBreed::Ginger;
    int revision = newestRevision; // of the rules
    // The folder of the level pack that the map is from, if any. The rules never read it.
    QString pack;

    bool operator==(const Options&) const = default;

    bool mapPlaces(Role role) const { return map && map->has(role); }
    // The player's map, or the mode's own for this level. Null for a generated board.
    const Map* playedMap() const;
    bool allowsHints() const { return !map || map->header.allowsHints; }
};

// These options on that map, with what its header asks for.
Options onMap(Options options, const Map& map);

// A seed short enough to read out, from the system's entropy.
std::uint32_t freshSeed();
// 20261225 for the 25th of December 2026.
std::uint32_t seedOf(QDate date);
// The way back. Most seeds give no valid date.
QDate dateOf(std::uint32_t seed);
// For a new game: today's date in a daily mode, and otherwise a fresh one.
std::uint32_t newSeedFor(const Mode& mode);
// The seed of the next new board. It follows from the last, so that a script can be repeated.
std::uint32_t seedAfter(std::uint32_t seed);

// Each of these throws an Error that names the option and the value.
std::uint32_t parseSeed(const QString& text);
int parseLevel(const QString& text);
int parseRats(const QString& text);
int parseRevision(const QString& text);
int parseTier(const QString& text);
CatBreed parseCat(const QString& text);
int parsePlanks(const QString& text);
Goal parseGoal(const QString& text);
Size parseSize(const QString& text);

// The form that parseSize reads: "31x21".
QString describe(Size size);

} // namespace gridchase
