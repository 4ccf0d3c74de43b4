#pragma once

#include "core/model/map.h"

#include <span>

namespace gridchase {

constexpr int levelsInWorld = 5;

// The maps in resources/levels, in order. This is defined where maps are read, in core/formats: a
// map names its mode and this mode needs its maps, so one of the two has to look ahead.
std::span<const Map> roundupLevels();

} // namespace gridchase
