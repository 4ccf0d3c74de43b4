#pragma once

#include "core/formats/json.h"
#include "core/session/game.h"

namespace gridchase {

// With its run and its level's timeline, or with just the state that it is in.
enum class Keep : std::uint8_t { Everything, OnlyThePresent };

QJsonObject gameToJson(const Game& game, Keep keep);
Game gameFromJson(const Json& json);
// There a game was a list of states, one for each move, and had no run.
Game gameFromVersion1(const Json& json);

} // namespace gridchase
