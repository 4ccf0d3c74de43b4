#include "ui/play/walk_tool.h"

#include "core/error.h"
#include "core/search/walk.h"

namespace gridchase {

void WalkTool::press(Cell cell) {
    constexpr int msPerStep = 70;
    constexpr int longestWalkMs = 3000;
    const State& state = play().state();
    const bool isChased = state.mode().hasChasers;
    if (!state.isInPlay())
        return;
    if (cell == state.cat.cell) {
        play().perform(isChased ? QList<Move>{std::nullopt} : QList<Move>{}, msPerStep);
        return;
    }
    const QList<Direction> route =
        Walk(state.grid, state.cat.cell).routeTo(cell).mid(0, isChased ? 1 : -1);
    if (route.isEmpty())
        throw Error(Text::tr("The cat cannot get there"));
    play().perform({route.begin(), route.end()},
                   std::min(msPerStep, longestWalkMs / static_cast<int>(route.size())));
}

void WalkTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (pointer && stage.state.isInPlay() && stage.state.grid.isOpen(*pointer))
        stage.marks.pointer = pointer;
}

} // namespace gridchase
