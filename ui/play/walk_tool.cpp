#include "ui/play/walk_tool.h"

#include "core/error.h"
#include "core/search/walk.h"

namespace gridchase {

void WalkTool::press(Cell cell) {
    constexpr int msPerStep = 70;
    constexpr int longestWalkMs = 3000;
    constexpr int mostStretches = 3;
    const State& state = play().state();
    const bool isChased = state.mode().hasChasers;
    if (!state.isInPlay())
        return;
    const QList<Direction> route = Walk(state.grid, state.cat.cell).routeTo(cell);
    if (route.isEmpty() && cell != state.cat.cell)
        throw Error(Text::tr("The cat cannot get there"));

    QList<Move> moves(route.begin(), route.end());
    if (isChased)
        moves = {moves.value(0)};
    // A way round more corners than anyone sees at a glance is as good as a hint.
    if (QList<Move> stretches = moves;
        std::ranges::unique(stretches).begin() - stretches.begin() > mostStretches)
        play().markAssisted();
    play().perform({moves, msPerStep, longestWalkMs});
}

void WalkTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (pointer && stage.state.isInPlay() && stage.state.grid.isOpen(*pointer))
        stage.marks.pointer = pointer;
}

} // namespace gridchase
