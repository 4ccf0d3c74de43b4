#pragma once

#include <array>
#include <span>
#include <string_view>

namespace gridchase {

constexpr int roomHeight = 5;

// The inside of a room, in the letters of a map.
using Room = std::array<std::string_view, roomHeight>;

// A seed picks from these lists, so they are a part of the rules.
std::span<const Room> plainRooms();
std::span<const Room> larders();

} // namespace gridchase
