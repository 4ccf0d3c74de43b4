#pragma once

#include "core/model/input.h"
#include "core/model/state.h"
#include "core/packs/level_pack.h"

namespace gridchase {

// What follows a level that has ended: an input for the same game, the next level of its pack, or
// after the last level the choice of levels.
using NextScreen = std::variant<Input, PackLevel, LevelPack>;

NextScreen whatFollows(const State& ended, const std::optional<LevelInPack>& level);

// Games with the same key share one autosave. Each pack has its own, each mode has one, and each
// mode has another for the player's own maps.
QString autosaveKeyOf(const Options& options);
// False once a run is over, or a level that is a game by itself is won.
bool canBeContinued(const State& state);

// The strategies that this level or puzzle of ours is the first to have.
StrategyList newcomersIn(const Options& options);

} // namespace gridchase
