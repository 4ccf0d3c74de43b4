#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// Writes the whole board as a PNG, or throws an Error that names the file.
void savePicture(const Stage& stage, const Theme& theme, const QString& path);

} // namespace gridchase
