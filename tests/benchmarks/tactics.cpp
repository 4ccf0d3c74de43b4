#include "tests/benchmarks/tactics.h"

#include "core/night/boss.h"
#include "core/roundup/fences.h"
#include "core/roundup/rats.h"
#include "core/rules/fences.h"

namespace gridchase::bench {

QList<command::Line> boxAround(const Grid& grid, Cell centre, int reach) {
    const auto corner = [&](int x, int y) {
        return Cell{std::clamp(centre.x + x * reach, 0, grid.width() - 1),
                    std::clamp(centre.y + y * reach, 0, grid.height() - 1)};
    };
    QList<command::Line> sides{{corner(-1, -1), corner(1, -1)},
                               {corner(1, -1), corner(1, 1)},
                               {corner(1, 1), corner(-1, 1)},
                               {corner(-1, 1), corner(-1, -1)}};
    sides.removeIf([&](command::Line side) {
        return std::ranges::none_of(line(side.from, side.to),
                                    [&](Cell cell) { return grid.isFloor(cell); });
    });
    return sides;
}

QList<command::Line> linesAgainstBoss(const State& seen, int ticksAhead) {
    const std::optional<Boss>& boss = seen.night->boss;
    if (!boss)
        return {};
    if (const QList<Cell> lane = dangerousLane(seen);
        !lane.isEmpty() && seen.grid.at(lane.last() + boss->facing) != Tile::LowFence) {
        const Cell middle = lane[lane.size() / 2];
        const Cell side{offset(boss->facing).y, offset(boss->facing).x};
        return {{middle - side, middle + side}};
    }
    if (boss->phase != Boss::Phase::Roaming || boss->tail.isEmpty())
        return {};
    State then = seen;
    Events events;

    for (int tick = 0; tick < ticksAhead; ++tick)
        tickBoss(then, events);
    const QList<Cell>& tail = then.night->boss->tail;
    const std::optional<command::Line> cut =
        fenceAcross(seen.grid, tail[tail.size() - weakLinks / 2]);
    const bool isOut = !seen.roundup->holes.contains(tail.last());
    return cut && isOut && cellsOf(*cut).size() <= seen.roundup->planks ? QList{*cut}
                                                                        : QList<command::Line>();
}

QList<Cell> dangerousLane(const State& seen) {
    const bool isAiming = seen.night && seen.night->boss && threatensLane(*seen.night->boss);
    return isAiming ? laneOf(seen.grid, *seen.night->boss) : QList<Cell>();
}

QList<command::Line> linesToPlugHole(const State& seen) {
    const RoundupState& roundup = *seen.roundup;
    if (!roundup.queue.isEmpty())
        return boxAround(seen.grid, roundup.queue.first().hole, 1);
    const Wave* coming = comingWave(seen);
    return coming != nullptr ? boxAround(seen.grid, roundup.holes[coming->first().hole - 1], 1)
                             : QList<command::Line>();
}

QList<command::Line> linesToBoxCheese(const State& seen) {
    constexpr int reach = 2;
    constexpr int nearCells = 10;
    const Cell centre = seen.roundup->plates[seen.roundup->plates.size() / 2];
    const auto ratsWithin = [&](int cells) {
        return std::ranges::count_if(
            seen.rats, [&](const Rat& rat) { return axisDistance(rat.cell, centre) <= cells; });
    };
    if (ratsWithin(nearCells) == 0)
        return {};
    QList<command::Line> sides = boxAround(seen.grid, centre, reach);
    std::ranges::sort(sides, std::greater{}, [&](command::Line side) {
        return squaredDistance(side.from + side.to, seen.rats.last().cell * 2);
    });
    const bool areIn = ratsWithin(reach) * 2 >= seen.rats.size();
    return areIn || sides.size() > 1 ? sides.mid(0, 1) : QList<command::Line>();
}

bool hasHostage(const State& seen) {
    return seen.roundup->cheese.isEmpty();
}

QList<command::Line> linesToHoldHostage(const State& seen) {
    for (const Rat& rat : seen.rats)
        if (hasHostage(seen) && seen.roundup->rats[rat.id].load > 0)
            return boxAround(seen.grid, rat.cell + rat.facing, 2).mid(0, 1);
    return {};
}

} // namespace gridchase::bench
