#pragma once

#include "core/strategies/strategy.h"

namespace gridchase {

// What a chaser will do if the cat and the other chasers stand still, and the walls stay.
struct Forecast {
    enum class End : std::uint8_t { Catches, Stuck, StillGoing };

    const Strategy* strategy = nullptr;
    QList<Cell> route; // begins with the chaser's own cell
    Cell target;       // of its first step
    QList<Cell> area;  // that its first step is about, if any
    double length = 0;
    End end = End::StillGoing;

    int steps() const { return static_cast<int>(route.size()) - 1; }
};

constexpr int longestForecast = 20'000; // steps

Forecast forecast(const Strategy& strategy, const Chase& chase, int mostSteps = longestForecast);

// Every strategy's forecast from the same cell.
QList<Forecast> race(const Grid& grid, Cell start, Cell cat, Direction catFacing);

} // namespace gridchase
