#include "ui/tools/walk_tool.h"

#include "core/base/error.h"
#include "core/grid/walk.h"
#include "core/session/advice.h"
#include "ui/play/move_script.h"

namespace gridchase {

void WalkTool::press(Cell cell) {
    constexpr int msPerStep = 70;
    constexpr int longestWalkMs = 3000;
    constexpr int mostStretches = 3;
    const State& state = play_.state();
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
        std::ranges::unique(stretches).begin() - stretches.begin() > mostStretches) {
        requireHints(state);
        play_.submit(input::Assist{});
    }
    play_.setController(Side::Cat, std::make_unique<MoveScript>(moves, msPerStep, longestWalkMs));
}

void WalkTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (pointer && stage.state.isInPlay() && stage.state.grid.admits(*pointer, Mover::Cat))
        stage.marks.pointer = pointer;
}

} // namespace gridchase
