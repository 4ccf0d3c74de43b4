#pragma once

#include "ui/play/play.h"
#include "ui/settings/keymap.h"

namespace gridchase {

// What stands over the board when play has stopped; empty while it goes on. Whoever is looking
// into a chaser's step wants the board clear while paused.
Message bannerFor(const Play& play, const Keymap& keys, bool isInspecting);

// For a life or a level that has ended.
Message resultBanner(const State& state);

} // namespace gridchase
