#pragma once

#include "core/model/state.h"

// QCOMPARE finds these and shows the values when a comparison fails.
namespace gridchase {

char* toString(Cell cell);
char* toString(Size size);
char* toString(Direction direction);
char* toString(Status status);
char* toString(const Grid& grid);

} // namespace gridchase
