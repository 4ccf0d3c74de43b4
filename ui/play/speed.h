#pragma once

#include <algorithm>
#include <array>

namespace gridchase {

inline constexpr std::array speedPercents{25, 50, 75, 100, 150, 200};

// The next slower (-1) or faster (1) speed, or the same at either end.
inline int speedAfter(int percent, int way) {
    const auto index = std::ranges::find(speedPercents, percent) - speedPercents.begin() + way;
    return index >= 0 && index < std::ssize(speedPercents) ? speedPercents[index] : percent;
}

} // namespace gridchase
