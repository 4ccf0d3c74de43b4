#include "core/strategies/strategy.h"

namespace gridchase {

bool chasersHaveGuides(Size board, qsizetype chasers) {
    // On a small board the plain search is quick. A large pack shares one, where guides would each
    // need a field.
    constexpr Size largestUnguided{256, 256};
    constexpr int mostGuidedChasers = 8;
    return board.area() > largestUnguided.area() && chasers <= mostGuidedChasers;
}

std::optional<Cell> Chase::stepToward(Cell goal) const {
    if (wantsWholeRoute || !chasersHaveGuides(grid.size(), position.chasers.size()))
        return routesTo(goal).stepFrom(chaser());
    return routes.guidedStep(grid, chaser(), goal, self);
}

} // namespace gridchase
