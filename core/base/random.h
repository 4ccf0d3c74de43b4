#pragma once

#include <cstdint>
#include <iterator>

namespace gridchase {

// SplitMix64, with our own mapping to ranges: the standard distributions differ between
// libraries, and a seed must give the same game everywhere. For the same reason, never draw twice
// in one expression, where the order is up to the compiler.
struct Random {
    std::uint64_t bits = 0;

    bool operator==(const Random&) const = default;

    std::uint64_t next() {
        std::uint64_t mixed = bits += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    int below(std::int64_t count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    // Both ends are included.
    int between(int low, int high) { return low + below(high - low + 1); }

    bool oneIn(int count) { return below(count) == 0; }

    template <class List>
    auto pick(const List& list) {
        return list[below(std::ssize(list))];
    }
};

} // namespace gridchase
