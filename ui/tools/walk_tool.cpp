#include "ui/tools/walk_tool.h"

#include "core/base/error.h"
#include "core/grid/walk.h"
#include "core/rules/fences.h"
#include "core/rules/turn.h"
#include "core/session/advice.h"

namespace gridchase {

void WalkTool::press(Cell cell) {
    constexpr int msPerStep = 70;
    constexpr int longestWalkMs = 3000;
    constexpr int mostStretches = 3;
    const State& state = play_.state();
    const bool isChased = state.mode().hasChasers;
    if (!state.isInPlay())
        return;
    if (holdsPlank_) {
        layPlank(cell);
        return;
    }
    restingPointer_.reset();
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
    play_.playScript({moves, msPerStep, longestWalkMs});
}

void WalkTool::pressRight(Cell cell) {
    if (hasPlanks(play_.state()))
        layPlank(cell);
}

void WalkTool::layPlank(Cell cell) {
    holdsPlank_ = false;
    play_.move(Lay{cell});
}

std::optional<Answer> WalkTool::answerTo(const State& state, Cell pointer) const {
    constexpr int mostCellsToSearch = 4000;
    const QList<Direction> route =
        Walk(state.grid, state.cat.cell, mostCellsToSearch).routeTo(pointer);
    if (holdsPlank_ ? !mayLay(state, state.position(), pointer)
                    : route.isEmpty() && pointer != state.cat.cell)
        return std::nullopt;
    const Move step = route.isEmpty() ? waitMove : route.first();
    State next = state;
    Events unheard;
    state.mode().apply(next, commandFor(holdsPlank_ ? Lay{pointer} : step), unheard, memo_.routes);
    return Answer{next.cat, holdsPlank_ ? std::optional(pointer) : std::nullopt,
                  next.status == Status::Won ? QList<Chaser>() : next.chasers,
                  next.status == Status::Over};
}

void WalkTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    const State& state = stage.state;
    if (pointer != restingPointer_)
        restingPointer_.reset();
    if (!pointer || restingPointer_ || !state.isInPlay() ||
        !state.grid.admits(*pointer, Mover::Cat))
        return;
    stage.marks.pointer = pointer;
    if (!state.mode().hasChasers || play_.isReviewing())
        return;
    if (const std::tuple question(play_.revision(), *pointer, holdsPlank_);
        std::exchange(memo_.question, question) != question)
        memo_.answer = answerTo(state, *pointer);
    stage.marks.answer = memo_.answer;
}

} // namespace gridchase
