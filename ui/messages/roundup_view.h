#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// The stars and the points of a level of Roundup that has been won.
Message tallyBanner(const State& state);

// The size of the coming wave at its holes, and the name of a chaser that is new.
QList<Tag> raidTags(const State& state);

} // namespace gridchase
