#pragma once

#include "ui/play/context.h"

namespace gridchase {

// Gives each event its sound, for as long as the context lives.
void attachSound(Context& context);

} // namespace gridchase
