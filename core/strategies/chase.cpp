#include "core/strategies/strategy.h"

namespace gridchase {

std::optional<Cell> Chase::stepToward(Cell goal) const {
    // On a small board the plain search is quick. A large pack shares one, where guides would each
    // need a field.
    constexpr Size largestUnguided{256, 256};
    constexpr int largestGuidedPack = 8;
    if (grid.size().area() <= largestUnguided.area() ||
        position.chasers.size() > largestGuidedPack || wantsWholeRoute)
        return routesTo(goal).stepFrom(chaser());
    return routes.guidedStep(grid, chaser(), goal, self);
}

} // namespace gridchase
