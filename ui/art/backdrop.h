#pragma once

#include "ui/settings/theme.h"

#include <QImage>

namespace gridchase {

// A part of what lies around the board, in a view of this size. The theme must have the world.
QImage paintBackdrop(const Theme& theme, World world, QSize view, QRect part);

} // namespace gridchase
