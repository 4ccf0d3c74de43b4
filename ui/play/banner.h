#pragma once

#include "ui/play/context.h"

namespace gridchase {

// What stands over the board when play has stopped; empty while it goes on.
Message bannerFor(const Context& context);

} // namespace gridchase
