#pragma once

#include "core/model/state.h"

namespace gridchase {

enum class Feat : std::uint8_t { KeptCheese, BigPen, WoreBell };
inline constexpr std::array feats{Feat::KeptCheese, Feat::BigPen, Feat::WoreBell};
inline constexpr std::array featNames{"cheese", "pen", "bell"};

// True if winning the level now would earn that star.
bool hasAchieved(const State& state, Feat feat);

} // namespace gridchase
