#pragma once

#include "tests/benchmarks/timed_application.h"

namespace gridchase::bench {

// The worst frame with each overlay and tool, on the largest map with the most pieces.
void benchStalls(TimedApplication& application);

} // namespace gridchase::bench
