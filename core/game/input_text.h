#pragma once

#include "core/model/input.h"

namespace gridchase {

// An input as one line of text. Headless commands, recordings and saved games all use this form.
QString describe(const Input& input);

// Throws an Error that says what is wrong. Cells must lie within `board`.
Input parseInput(const QString& line, Size board = {limits::side, limits::side});

} // namespace gridchase
