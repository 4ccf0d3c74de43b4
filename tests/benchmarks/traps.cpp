#include "tests/benchmarks/traps.h"

#include "core/roundup/pens.h"

#include <QVarLengthArray>

namespace gridchase::bench {

namespace {

constexpr int longestCut = 7;

QList<Cut> findCuts(const State& state) {
    const Grid& grid = state.grid;
    const auto isOpen = [&](Cell cell) { return grid.isFloor(cell); };
    const auto isTaken = [&](Cell cell) {
        return state.roundup->holes.contains(cell) || state.roundup->plates.contains(cell);
    };
    QList<Cut> cuts;
    for (int index = 0; index < grid.size().area(); ++index)
        for (const Direction way : {Direction::Right, Direction::Down}) {
            const Cell start{index % grid.width(), index / grid.width()};
            if (isOpen(start + opposite(way)))
                continue;
            QList<Cell> cells;
            for (Cell cell = start; isOpen(cell); cell = cell + way)
                cells.append(cell);
            // People begin and end a drag on the walls, to be sure that it closes.
            const auto onBoard = [&](Cell cell, Cell otherwise) {
                return grid.contains(cell) ? cell : otherwise;
            };
            if (!cells.isEmpty() && cells.size() <= longestCut &&
                std::ranges::none_of(cells, isTaken))
                cuts.append({{onBoard(start + opposite(way), start),
                              onBoard(cells.last() + way, cells.last())},
                             cells});
        }
    return cuts;
}

enum class CellMark : std::uint8_t { None, Plank, OtherPlank, Seen };

bool isSmallAndReachesOther(const Grid& grid, Cell start, std::vector<CellMark>& marks,
                            int mostCells) {
    QVarLengthArray<Cell, 128> area{start};
    marks[grid.indexOf(start)] = CellMark::Seen;
    bool reachesOther = false;
    for (qsizetype next = 0; next < area.size() && area.size() <= mostCells; ++next)
        for (const Direction way : directions) {
            const Cell cell = area[next] + way;
            if (!grid.admits(cell, Mover::Rat))
                continue;
            CellMark& mark = marks[grid.indexOf(cell)];
            reachesOther = reachesOther || mark == CellMark::OtherPlank;
            if (mark == CellMark::None) {
                mark = CellMark::Seen;
                area.append(cell);
            }
        }
    return area.size() <= mostCells && reachesOther;
}

// A quick look, to spare the rules most pairs: is some small area beside the first cut shut, and
// does it reach the second?
bool mayShutTogether(const Grid& grid, const Cut& first, const Cut& second, int mostCells) {
    std::vector<CellMark> marks(grid.size().area());
    for (const Cell cell : first.cells)
        marks[grid.indexOf(cell)] = CellMark::Plank;
    for (const Cell cell : second.cells)
        marks[grid.indexOf(cell)] = CellMark::OtherPlank;
    for (const Cell plank : first.cells)
        for (const Direction side : directions)
            if (const Cell start = plank + side;
                grid.admits(start, Mover::Rat) && marks[grid.indexOf(start)] == CellMark::None &&
                isSmallAndReachesOther(grid, start, marks, mostCells))
                return true;
    return false;
}

// The rules say what is a pen. Only those count that need all of these cuts.
void addTraps(Traps& all, State state, const QList<int>& cuts) {
    for (const int cut : cuts)
        for (const Cell cell : all.cuts.at(cut).cells) {
            state.grid.set(cell, Tile::LowFence);
            state.fences.append({cell});
        }
    Events events;
    findPens(state, events);
    for (const Pen& pen : std::as_const(state.roundup->pens)) {
        const auto borders = [&](int cut) {
            return std::ranges::any_of(all.cuts.at(cut).cells, [&](Cell cell) {
                return std::ranges::any_of(
                    directions, [&](Direction way) { return pen.cells.contains(cell + way); });
            });
        };
        if (!std::ranges::all_of(cuts, borders))
            continue;
        Trap trap{cuts, std::vector<bool>(state.grid.size().area()),
                  static_cast<int>(pen.cells.size()), pen.cells};
        for (const Cell cell : pen.cells)
            trap.holds[state.grid.indexOf(cell)] = true;
        trap.hasPlate = std::ranges::any_of(state.roundup->plates,
                                            [&](Cell plate) { return pen.cells.contains(plate); });
        all.traps.push_back(trap);
    }
}

} // namespace

Traps::Traps(const State& start) : cuts(findCuts(start)) {
    constexpr int widestSpan = 16;
    const bool hasGangways =
        std::ranges::any_of(tilesAgainst, [&](Tile tile) { return start.grid.has(tile); });
    for (int first = 0; first < cuts.size(); ++first) {
        addTraps(*this, start, {first});
        for (int second = first + 1; second < cuts.size(); ++second)
            if (axisDistance(cuts[first].cells.first(), cuts[second].cells.first()) <= widestSpan &&
                (hasGangways || mayShutTogether(start.grid, cuts[first], cuts[second],
                                                start.roundup->rules.mostPenCells)))
                addTraps(*this, start, {first, second});
    }
}

} // namespace gridchase::bench
