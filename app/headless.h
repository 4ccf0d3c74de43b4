#pragma once

#include "core/session/game.h"

namespace gridchase {

// Answers the commands on standard input until it ends.
void playHeadless(Game game);

} // namespace gridchase
