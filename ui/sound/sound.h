#pragma once

#include <cstddef>
#include <cstdint>

namespace gridchase {

enum class Sound : std::uint8_t { Eat, Penned, Fish, Bounce, Build, Crumble, Refuse, Caught, Won };

constexpr std::size_t soundCount = static_cast<std::size_t>(Sound::Won) + 1;
constexpr int fullVolume = 100;

} // namespace gridchase
