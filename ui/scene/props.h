#pragma once

#include "core/grid/route_cache.h"
#include "ui/scene/stage.h"

namespace gridchase {

// A figure that stays in its cell.
struct Prop {
    Figure figure;
    Cell cell;
};

// Whatever lies or stands on the board without being alive, but for fish, from back to front.
std::vector<Prop> propsOf(const State& state, RouteCache& routes);

// The paw prints of the wave that is about to set out.
std::vector<Prop> comingTracks(const State& state, RouteCache& routes);

// A plank among the fences of this grid, joined to those around it.
Figure plankFigure(const Grid& grid, Cell cell);

} // namespace gridchase
