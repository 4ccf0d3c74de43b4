#pragma once

#include "core/model/mode.h"
#include "core/rules/real_time.h"

namespace gridchase {

// Fills in what every row that is played by Roundup's rules has in common.
constexpr Mode withRoundupTraits(Mode mode) {
    mode.ratsNote = QT_TRANSLATE_NOOP("Text", "%1 gives the usual waves, and %2 doubles them.");
    mode.tick = tickInRealTime;
    mode.lives = 3;
    mode.isTimed = mode.hasRats = mode.hasChasers = mode.hasFences = true;
    return mode;
}

} // namespace gridchase
