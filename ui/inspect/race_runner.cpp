#include "ui/inspect/race_runner.h"

#include "core/base/text.h"
#include "core/grid/walk.h"
#include "ui/background/route_worker.h"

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
            race_ = {runners};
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
    race_ = {};
}

void RaceRunner::follow(const State& board) {
    if (isOn() && (board.ticks != board_.ticks || board.moves != board_.moves ||
                   board.grid != board_.grid || board.position() != board_.position()))
        end();
}

bool RaceRunner::run(double milliseconds) {
    constexpr double cellsPerSecond = 9;
    constexpr double longestSeconds = 8;
    if (race_.runners.isEmpty())
        return false;
    const double longest = std::ranges::max_element(race_.runners, {}, &Forecast::length)->length;
    const double speed = std::max(cellsPerSecond, longest / longestSeconds);
    race_.covered = std::min(longest, race_.covered + speed * milliseconds / 1000);
    return race_.covered < longest;
}

} // namespace gridchase
