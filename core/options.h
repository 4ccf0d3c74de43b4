#pragma once

#include "core/map.h"

namespace gridchase {

struct Mode;
struct Strategy;

using Pack = QList<const Strategy*>;

// Everything that decides a board.
struct Options {
    static constexpr int defaultRats = 5;

    const Mode* mode = nullptr;
    std::uint32_t seed = 0;
    int level = 1;
    int rats = defaultRats;
    std::optional<Size> size; // none: the mode chooses
    Pack chasers;             // empty: the mode chooses
    std::optional<Map> map;

    bool operator==(const Options&) const = default;
};

// A seed short enough to read out, from the system's entropy.
std::uint32_t freshSeed();
// The seed of the next new board. It follows from the last, so that a script can be repeated.
std::uint32_t seedAfter(std::uint32_t seed);

// Each of these throws an Error that names the option and the value.
std::int64_t parseNumber(const QString& what, const QString& text, std::int64_t low,
                         std::int64_t high);
const Mode* parseMode(const QString& text);
std::uint32_t parseSeed(const QString& text);
int parseLevel(const QString& text);
int parseRats(const QString& text);
Size parseSize(const QString& text);
Pack parsePack(const QString& text);

// The forms that parseSize and parsePack read: "31x21" and "sight,path".
QString describe(Size size);
QString describe(const Pack& pack);

} // namespace gridchase
