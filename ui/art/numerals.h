#pragma once

#include "ui/settings/theme.h"

#include <QImage>

namespace gridchase {

// Bright, outlined numbers that can be read over anything. The height is that of a digit in pixels.

QImage paintPoints(int points, const Theme& theme, double height);
// The rats, large, over the points. It glows hotter as `heat` goes from 0 to 1.
QImage paintFeastCount(int rats, int points, const Theme& theme, double height, double heat);

} // namespace gridchase
