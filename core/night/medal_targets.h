#pragma once

#include "core/model/options.h"

namespace gridchase {

// The scores that earn each medal in a daily run.
struct MedalTargets {
    int bronze = 0;
    int silver = 0;
    int gold = 0;
};

// They are shares of what the day's waves would pay if each were eaten whole, in a pen of its own.
MedalTargets medalTargets(Options day);

} // namespace gridchase
