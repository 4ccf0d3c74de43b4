#pragma once

#include "ui/play/context.h"

namespace gridchase {

// What the player can do next, as things stand.
Message promptFor(const Context& context);

} // namespace gridchase
