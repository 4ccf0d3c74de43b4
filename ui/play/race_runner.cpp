#include "ui/play/race_runner.h"

#include "core/base/text.h"
#include "core/grid/walk.h"
#include "ui/scene/route_worker.h"

#include <QtMath>

namespace gridchase {

namespace {

// Empty if no chaser can stand on the start.
QList<Forecast> runnersOn(const State& board, std::optional<Cell> start) {
    const Cell cat = board.cat.cell;
    if (!start && !board.chasers.isEmpty())
        start = board.chasers.first().cell;
    if (!start || start == cat)
        start = Walk(board.grid, cat).cells().back();
    if (!board.grid.admits(*start, Mover::Chaser))
        return {};
    return race(board.grid, *start, cat, board.cat.facing);
}

} // namespace

void RaceRunner::start(const State& board, std::optional<Cell> start) {
    const auto begin = [this](const QList<Forecast>& runners) {
        if (runners.isEmpty()) {
            emit refused(Text::tr("A race needs its start and the cat on the floor"));
        } else {
            runners_ = runners;
            playhead_.setLast(
                qCeil(std::ranges::max_element(runners, {}, &Forecast::length)->length));
            playhead_.goTo(0);
            playhead_.setRunning(true);
            emit began();
        }
    };
    board_ = board;
    job_.cancel();
    if (!isLargeBoard(board)) {
        begin(runnersOn(board, start));
        return;
    }
    job_.start([=](const Cancelled&) {
        return [begin, runners = runnersOn(board, start)] { begin(runners); };
    });
}

void RaceRunner::end() {
    job_.cancel();
    runners_.clear();
    playhead_.setLast(0);
}

void RaceRunner::follow(const State& board) {
    if (isOn() && (board.ticks != board_.ticks || board.moves != board_.moves ||
                   board.grid != board_.grid || board.position() != board_.position()))
        end();
}

} // namespace gridchase
