// Where pieces can walk, on a board that is known only from its `walls` field.

#include "app/library/python.h"
#include "app/library/simulation.h"
#include "core/grid/walk.h"
#include "core/rules/chasers.h"

namespace gridchase {

struct BoardHandle : Handle {
    State state; // with nothing but its grid and the cat's cell
};

namespace {

// Any cell further out is like this one, and could overflow.
Cell nearBoard(int x, int y) {
    return {std::clamp(x, -2, limits::side + 1), std::clamp(y, -2, limits::side + 1)};
}

} // namespace

// One row a line.
GRIDCHASE_EXPORT BoardHandle* gridchaseBoard(const char* walls) {
    return guarded([&] {
        const QList<QByteArray> rows = QByteArray(walls).split('\n');
        for (const QByteArray& row : rows)
            if (row.size() != rows.first().size() || !std::ranges::all_of(row, findTile))
                throw Error(QStringLiteral("The walls must be equally long rows of tiles"));
        auto* board = new BoardHandle;
        board->state.grid = Grid(rows);
        return board;
    });
}

GRIDCHASE_EXPORT unsigned gridchaseWays(const BoardHandle* board, int x, int y) {
    return openWays(board->state.grid, nearBoard(x, y));
}

GRIDCHASE_EXPORT unsigned gridchaseSteps(BoardHandle* board, int x, int y, int catX, int catY) {
    return guarded([&] {
        const Cell from = nearBoard(x, y);
        board->state.cat.cell = {catX, catY};
        Grid grid = withCatInTheOpen(board->state);
        // A search may begin at the cat, where no chaser could stand.
        if (!grid.admits(from, Mover::Chaser))
            grid.set(from, Tile::Floor);
        return openSteps(grid, from);
    });
}

// Three ints for each cell that the cat can reach, nearest first: x, y and its moves to there.
GRIDCHASE_EXPORT PythonObject* gridchaseDistances(const BoardHandle* board, int x, int y) {
    return guarded([&] {
        std::vector<int> numbers{x, y, 0};
        if (board->state.grid.contains({x, y})) {
            const Walk walk(board->state.grid, {x, y});
            for (const Cell cell : std::span(walk.cells()).subspan(1))
                numbers.insert(numbers.end(), {cell.x, cell.y, walk.stepsTo(cell).value()});
        }
        return packed(numbers);
    });
}

} // namespace gridchase
