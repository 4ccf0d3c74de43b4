#include "ui/play/route_prefetcher.h"

#include "core/strategies/strategy.h"

namespace gridchase {

void RoutePrefetcher::prefetchFor(Game& game) {
    job_.cancel();
    if (!chasersHaveGuides(game.state().grid.size(), game.state().chasers.size()))
        return;
    job_.start([&game, state = game.state()](const Cancelled& cancelled) {
        const auto routes = std::make_shared<RouteCache>();
        const Position position = state.position();
        for (int index = 0; index < state.chasers.size() && !cancelled(); ++index)
            state.chasers[index].strategy->decide({state.grid, position, index, *routes});
        return [&game, routes] { game.takeRoutes(std::move(*routes)); };
    });
}

} // namespace gridchase
