#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// The words on the board: the size of a coming wave, and who a new kind of chaser is.
QList<Tag> tagsFor(const State& state);

} // namespace gridchase
