#pragma once

#include "core/search/trace.h"

#include <queue>

namespace gridchase {

// Expands the cell of the lowest priority, again and again. Of equals, the one furthest along comes
// first. A closed cell is never opened again, which costs nothing while the heuristic is
// consistent.
template <class Priority, class Successors>
void searchBestFirst(Trace& trace, Priority priorityOf, Successors successorsOf) {
    struct Entry {
        Cost priority;
        Cost g;
        Cell cell;

        bool operator>(const Entry& other) const {
            return std::tie(other.priority, g, other.cell) < std::tie(priority, other.g, cell);
        }
    };
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.push({0, 0, trace.problem().start});
    while (!frontier.empty()) {
        const Cell cell = frontier.top().cell;
        frontier.pop();
        if (trace.isClosed(cell))
            continue; // it was queued again, with a better way
        if (!trace.expand(cell))
            return;
        for (const Cell next : successorsOf(cell)) {
            const Cost g = trace.g(cell) + trace.problem().costOfStep(cell, next);
            if (trace.isClosed(next) || (trace.hasReached(next) && trace.g(next) <= g))
                continue;
            trace.reach(next, cell);
            frontier.push({priorityOf(next), g, next});
        }
    }
}

template <class Priority>
void searchBestFirst(Trace& trace, Priority priorityOf) {
    searchBestFirst(trace, priorityOf, [&](Cell cell) { return trace.neighboursOf(cell); });
}

} // namespace gridchase
