#include "ui/tools/walk_tool.h"

#include "core/base/error.h"
#include "core/game/advice.h"
#include "core/grid/walk.h"
#include "core/rules/fences.h"
#include "core/rules/turn.h"

namespace gridchase {
namespace {

// Empty unless the cell is among those nearest the cat.
QList<Direction> nearRouteTo(const State& state, Cell cell) {
    constexpr int mostCellsToSearch = 4000;
    return Walk(state.grid, state.cat.cell, mostCellsToSearch).routeTo(cell);
}

} // namespace

void WalkTool::press(Cell cell) {
    const State& state = play_.state();
    if (!state.isInPlay())
        return;
    farSearch_.cancel();
    if (holdsPlank_) {
        layPlank(cell);
        return;
    }
    restingPointer_.reset();
    if (!isLargeBoard(state))
        walk(Walk(state.grid, state.cat.cell).routeTo(cell), cell);
    else if (const auto route = nearRouteTo(state, cell);
             !route.isEmpty() || cell == state.cat.cell)
        walk(route, cell);
    else
        searchFarFor(cell);
}

void WalkTool::searchFarFor(Cell cell) {
    farSearch_.start(
        [this, cell, grid = play_.state().grid, cat = play_.state().cat.cell](const Cancelled&) {
            return [this, cell, grid, cat, route = Walk(grid, cat).routeTo(cell)] {
                const State& state = play_.state();
                if (state.grid != grid || !state.isInPlay() || play_.isReviewing())
                    return;
                try {
                    if (state.cat.cell == cat)
                        walk(route, cell);
                    else
                        press(cell); // it was still on its last walk
                } catch (const Error& error) {
                    emit play_.refused(error.message());
                }
            };
        });
}

bool WalkTool::cancel() {
    const bool wasSearching = farSearch_.isBusy();
    farSearch_.cancel();
    return std::exchange(holdsPlank_, false) || wasSearching;
}

void WalkTool::walk(const QList<Direction>& route, Cell cell) {
    constexpr int msPerStep = 70;
    constexpr int longestWalkMs = 3000;
    constexpr int mostStretches = 3;
    const State& state = play_.state();
    if (route.isEmpty() && cell != state.cat.cell)
        throw Error(Text::tr("The cat cannot get there"));

    QList<Move> moves(route.begin(), route.end());
    if (state.mode().hasChasers)
        moves = {moves.value(0)};
    // A way round more corners than anyone sees at a glance is as good as a hint.
    if (QList<Move> stretches = moves;
        std::ranges::unique(stretches).begin() - stretches.begin() > mostStretches) {
        requireHints(state);
        play_.submit(input::Assist{});
    }
    play_.moves().playScript(moves, msPerStep, longestWalkMs);
}

void WalkTool::pressRight(Cell cell) {
    cancel();
    if (hasPlanks(play_.state()))
        layPlank(cell);
}

void WalkTool::layPlank(Cell cell) {
    holdsPlank_ = false;
    play_.moves().make(Lay{cell});
}

std::optional<Answer> WalkTool::answerTo(const Question& question, RouteCache& routes) {
    const auto& [state, pointer, holdsPlank] = question;
    const QList<Direction> route = nearRouteTo(state, pointer);
    if (holdsPlank ? !mayLay(state, state.position(), pointer)
                   : route.isEmpty() && pointer != state.cat.cell)
        return std::nullopt;
    const Move step = route.isEmpty() ? waitMove : route.first();
    State next = state;
    Events unheard;
    state.mode().apply(next, commandFor(holdsPlank ? Lay{pointer} : step), unheard, routes);
    // Nobody knows what a program's chaser will do, and the later ones move after it.
    const QList<Chaser> moved = next.chasers.first(next.awaited.value_or(next.chasers.size()));
    return Answer{next.cat, holdsPlank ? std::optional(pointer) : std::nullopt,
                  next.status == Status::Won ? QList<Chaser>() : moved,
                  next.status == Status::Over};
}

void WalkTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    const State& state = stage.state;
    if (pointer != restingPointer_)
        restingPointer_.reset();
    if (!pointer || restingPointer_ || !state.isInPlay() ||
        !state.grid.admits(*pointer, Mover::Cat))
        return;
    stage.highlights.pointer = pointer;
    if (!state.mode().hasChasers || play_.isReviewing() || state.awaited)
        return;
    answer_.ask({state, *pointer, holdsPlank_}, isLargeBoard(state));
    if (!answer_.isBehind())
        stage.highlights.answer = answer_.reply();
}

} // namespace gridchase
