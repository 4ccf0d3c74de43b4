"""The search lab. handout.md describes each question, and `gridchase-lab check` marks this file."""

from collections.abc import Callable
from typing import Any

from gridchase import Cell
from gridchase.course import Maze, StillBoard

Route = list[Cell] | None


def depth_first(problem: Maze) -> Route:
    raise NotImplementedError


def breadth_first(problem: Maze) -> Route:
    raise NotImplementedError


def uniform_cost(problem: Maze) -> Route:
    raise NotImplementedError


def a_star(problem: Maze, heuristic: Callable[[Cell], float]) -> Route:
    raise NotImplementedError


def hound_heuristic(cell: Cell, goal: Cell) -> float:
    raise NotImplementedError


class AllFish:
    """The cat must eat every fish. What a state is, is for you to decide."""

    def __init__(self, board: StillBoard) -> None:
        self.board = board
        self.start: Any = None  # the first state

    def cell_of(self, state: Any) -> Cell:
        raise NotImplementedError

    def is_goal(self, state: Any) -> bool:
        raise NotImplementedError

    def successors(self, state: Any) -> list[tuple[Any, float]]:
        raise NotImplementedError


def fish_heuristic(cell: Cell, fish: frozenset[Cell], board: StillBoard) -> float:
    raise NotImplementedError


if __name__ == "__main__":  # for your own experiments; the check does not run this
    maze = Maze(["G.9..",
                 ".#9#.",
                 "....C"])
    print(maze.successors(maze.start))
