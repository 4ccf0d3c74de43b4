#include "ui/inspect/race_runner.h"

#include "core/base/error.h"
#include "core/grid/walk.h"

namespace gridchase {

void RaceRunner::start(const State& board, std::optional<Cell> start) {
    const Cell cat = board.cat.cell;
    if (!start && !board.chasers.isEmpty())
        start = board.chasers.first().cell;
    if (!start || start == cat)
        start = Walk(board.grid, cat).cells().back();
    if (!board.grid.admits(*start, Mover::Chaser))
        throw Error(Text::tr("A race needs its start and the cat on the floor"));
    race_ = {gridchase::race(board.grid, *start, cat, board.cat.facing)};
    board_ = board;
}

void RaceRunner::follow(const State& board) {
    if (isOn() && (board.ticks != board_.ticks || board.moves != board_.moves ||
                   board.grid != board_.grid || board.position() != board_.position()))
        end();
}

bool RaceRunner::run(double milliseconds) {
    constexpr double cellsPerSecond = 9;
    constexpr double longestSeconds = 8;
    if (!isOn())
        return false;
    const double longest = std::ranges::max_element(race_.runners, {}, &Forecast::length)->length;
    const double speed = std::max(cellsPerSecond, longest / longestSeconds);
    race_.covered = std::min(longest, race_.covered + speed * milliseconds / 1000);
    return race_.covered < longest;
}

} // namespace gridchase
