"""The problem of the search lab: a hound's way to the cat."""

import math
from collections.abc import Sequence
from itertools import pairwise

from gridchase.board import Cell, as_cell
from gridchase.course.boards import StillBoard

# A hair over the root of 2, in so few binary digits that sums of costs are exact. Otherwise two
# routes that cost the same could seem to differ, and a right search would expand a cell again.
DIAGONAL = math.ceil(math.sqrt(2) * 2**28) / 2**28


class Maze:
    """From rows with a hound G and the cat C, as in Maze(["G3.", ".#C"]). A state is a cell."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.board = StillBoard(rows)
        self.start, self.goal = self.board.chasers[0], self.board.cat
        self.expanded: list[Cell] = []  # each cell whose successors were asked for, in order

    def is_goal(self, cell: Cell) -> bool:
        return as_cell(cell) == self.goal

    def successors(self, cell: Cell) -> list[tuple[Cell, float]]:
        """Each cell that the hound can step to, with the cost of that step."""
        self.expanded.append(as_cell(cell))
        return self._steps(self.expanded[-1])

    def _steps(self, cell: Cell) -> list[tuple[Cell, float]]:
        return [(near, self.cost([cell, near])) for near in self.board.steps(cell)]

    def cost(self, route: Sequence[Cell]) -> float:
        return sum(round(self.board.cost(a, b) / math.dist(a, b))
                   * (DIAGONAL if math.dist(a, b) > 1 else 1) for a, b in pairwise(route))

    def estimate(self, cell: Cell) -> float:
        """A heuristic for trying A*. It is consistent, and not very good."""
        return max(abs(cell[0] - self.goal[0]), abs(cell[1] - self.goal[1]))

    def _repr_png_(self) -> bytes:
        """A notebook shows the board, with the step at which each cell was first expanded."""
        steps = {cell: step for step, cell in reversed(list(enumerate(self.expanded, 1)))}
        return StillBoard(self.board.rows, steps)._repr_png_()
