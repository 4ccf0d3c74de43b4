#pragma once

#include "core/packs/shelf.h"
#include "ui/scene/stage.h"

namespace gridchase {

// A few moves of a real game, on the small map that resources/pictures has for the shelf.
Stage posedScene(Shelf shelf);

} // namespace gridchase
