#include "core/game/advice.h"

#include "core/base/error.h"
#include "core/rules/chasers.h"

namespace gridchase {

Advice adviseOn(const Attempt& puzzle, const Cancelled& cancelled) {
    const Mode& mode = puzzle.state.mode();
    Advice advice{mode.solve(puzzle.state, cancelled), std::nullopt};
    if (advice.plan.verdict != Plan::Verdict::Unsolvable)
        return advice;

    // A lost puzzle stays lost, so the fatal move can be found by halving.
    RouteCache routes;
    int winnable = puzzle.timeline.first() - 1;
    int lost = puzzle.state.moment();
    while (lost - winnable > 1) {
        const int middle = (winnable + lost) / 2;
        const Plan::Verdict verdict =
            mode.solve(puzzle.timeline.stateAt(middle, routes), cancelled).verdict;
        if (verdict == Plan::Verdict::Unknown)
            return advice;
        (verdict == Plan::Verdict::Unsolvable ? lost : winnable) = middle;
    }
    if (winnable >= puzzle.timeline.first())
        advice.movesToUndo = puzzle.state.moment() - winnable;
    return advice;
}

bool offersHints(const State& state) {
    return state.options.allowsHints() && !hasRemoteChaser(state);
}

void requireHints(const State& state) {
    if (!state.options.allowsHints())
        throw Error(Text::tr("This map is to be solved without hints"));
}

} // namespace gridchase
