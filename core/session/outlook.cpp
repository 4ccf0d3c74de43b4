#include "core/session/outlook.h"

#include "core/modes/mode.h"

namespace gridchase {

Outlook assessPuzzle(const History& history, const Cancelled& cancelled) {
    const auto solveAt = [&](int position) {
        const State& state = history.states()[position];
        return state.mode().solve(state, cancelled);
    };
    Outlook outlook{solveAt(history.position()), std::nullopt};
    if (outlook.plan.verdict != Plan::Verdict::Unsolvable)
        return outlook;

    // A lost puzzle stays lost, so the fatal move can be found by halving.
    int winnable = -1;
    int lost = history.position();
    while (lost - winnable > 1) {
        const int middle = (winnable + lost) / 2;
        const Plan::Verdict verdict = solveAt(middle).verdict;
        if (verdict == Plan::Verdict::Unknown)
            return outlook;
        (verdict == Plan::Verdict::Solved ? winnable : lost) = middle;
    }
    if (winnable >= 0)
        outlook.movesToUndo = history.position() - winnable;
    return outlook;
}

} // namespace gridchase
