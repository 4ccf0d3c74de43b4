#pragma once

#include "ui/art/cat_breeds.h"

namespace gridchase {

enum class CatLook : std::uint8_t { Hungry, Gaping, Swallowing, Cheering, Sad, Stunned };

// Around the origin.
void drawCatHead(CatEasel& easel, Aspect aspect, CatLook look);
// Where its mouth is, from that origin.
QPointF mouthOnCatHead(Aspect aspect);

} // namespace gridchase
