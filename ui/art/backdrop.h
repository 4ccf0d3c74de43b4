#pragma once

#include "ui/art/nightfall.h"

#include <QImage>

namespace gridchase {

// A part of what lies around the board, in a view of this size. The theme must have the world.
QImage paintBackdrop(const Theme& theme, World world, Hour hour, QSize view, QRect part);

} // namespace gridchase
