"""The four searches. Each is judged by its route, and by the order in which it expands cells.

The order is not compared with one of ours. The frontier is rebuilt from the student's own steps,
and each cell taken from it must be among the best, so any tie-break passes.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from gridchase.board import Cell, as_cell
from gridchase.course.boards import Rows, growing_sizes, random_rows, without
from gridchase.course.checks.costs import least_costs, route_to
from gridchase.course.maze import Maze
from gridchase.course.trial import TOLERANCE, Case, Mistake, Trial, Verdict, View, quoted, shown
from gridchase.game import caption_command, value_commands

GROUNDS = ["......###22359", "..#22334"]
SMALLEST, LARGEST = (2, 2), (12, 9)
LISTED_CELLS = 20


class Reached(NamedTuple):
    """What a search can know of a cell in its frontier."""

    g: float
    h: float
    steps: int
    first_at: int  # the expansion that first reached it
    last_at: int


class Slip(NamedTuple):
    step: int  # counted from 1
    text: str


class Order(NamedTuple):
    rank: Callable[[Reached], float]  # the lowest comes first
    figure: Callable[[Reached], str]


class Best(Enum):
    """What its route must have least of."""

    NOTHING, STEPS, COST = range(3)


class GivenUp(BaseException):
    pass


class WatchedMaze(Maze):
    def successors(self, cell: Cell) -> list[tuple[Cell, float]]:
        rows = self.board.rows
        if len(self.expanded) > 4 * len(rows) * len(rows[0]):
            raise GivenUp
        return super().successors(cell)


def listed(cells: list[Cell]) -> str:
    return " ".join(map(str, cells[:LISTED_CELLS])) + " ..." * (len(cells) > LISTED_CELLS)


def mazes_for(trial: Trial, largest: Cell = LARGEST) -> list[Case]:
    made = [random_rows(trial.dice, size, trial.dice.choice(GROUNDS), "GC")
            for size in growing_sizes(trial.dice, trial.boards, SMALLEST, largest)]
    return [Case(without(rows, "FE")) for rows in made + trial.maps]


def route_from(answer: Any, maze: Maze) -> list[Cell]:
    """Empty for None. Raises unless it is a way that the hound can walk."""
    if answer is None:
        return []
    try:
        route = list(map(as_cell, answer))
    except TypeError:
        raise Mistake(f"It returned {quoted(answer)}. A route is a list of cells.") from None
    said = f"It returned the route {quoted(route)}."
    if not route:
        raise Mistake(f"{said} If there is no route, the answer is None.")
    if (route[0], route[-1]) != (maze.start, maze.goal):
        raise Mistake(f"{said} A route begins with the start, {maze.start}, and ends with the "
                      f"goal, {maze.goal}.")
    for a, b in pairwise(route):
        if b not in maze.board.steps(a):
            raise Mistake(f"{said} But {b} is no successor of {a}. A route holds only the cells "
                          "on the way, and not all that were expanded.")
    if len(set(route)) < len(route):
        raise Mistake(f"{said} It comes to one cell twice.")
    return route


@dataclass
class Run:
    """What the student's search did on one maze."""

    maze: Maze
    expanded: list[Cell]  # with the goal last, if it was found
    route: list[Cell]
    has_ended: bool = True


@dataclass(frozen=True)
class Search:
    function: str
    ours: str  # its name in the game
    best: Best
    rule: str
    orders: tuple[Order, ...]  # any one of them will do

    def _arguments(self, maze: Maze) -> tuple[Any, ...]:
        return (maze, maze.estimate) if self.ours == "astar" else (maze,)

    def _example(self, case: Case) -> str:
        call = f"{self.function}(maze{', maze.estimate' * (self.ours == 'astar')})"
        return f"maze = Maze({list(case.rows)})\nprint({call}, maze.expanded)"

    def _run(self, search: Callable[..., Any], rows: Rows) -> Run:
        maze = WatchedMaze(rows)
        try:
            answer, has_ended = search(*self._arguments(maze)), True
        except GivenUp:
            answer, has_ended = None, False
        # To ask twice running is wasteful, but it is one expansion.
        asked = [cell for before, cell in pairwise([None, *maze.expanded]) if cell != before]
        run = Run(Maze(rows), [cell for cell in asked if cell], [], has_ended)
        try:
            run.route = route_from(answer, run.maze)
        except Mistake as mistake:
            mistake.view = self._view(run)
            raise
        if run.route and maze.goal not in run.expanded:
            run.expanded.append(maze.goal)
        return run

    def _slip_of_rank(self, run: Run, cell: Cell, frontier: dict[Cell, Reached],
                      order: Order) -> str:
        best = min(frontier, key=lambda each: order.rank(frontier[each]))
        is_goal = cell == run.maze.goal
        if (order.rank(frontier[cell]) <= order.rank(frontier[best]) + TOLERANCE
                or is_goal and self.best is not Best.COST):
            return ""
        yours, better = order.figure(frontier[cell]), order.figure(frontier[best])
        if is_goal:
            return (f"it stopped with the goal at {yours}, while {best} was still in the frontier "
                    f"with {better}. Test for the goal when a cell is taken from the frontier, and "
                    "not when it is queued.")
        return f"it expanded {cell}, with {yours}, but {best} had {better}. {self.rule}"

    def _slip_in(self, run: Run, order: Order) -> Slip | None:
        maze = run.maze
        frontier = {maze.start: Reached(0, maze.estimate(maze.start), 0, 0, 0)}
        closed: set[Cell] = set()
        for step, cell in enumerate(run.expanded, 1):
            if maze.goal in closed:
                return Slip(step, f"it went on to {cell}, though it had come to the goal.")
            if cell in closed:
                return Slip(step, f"it expanded {cell} again. Keep a set of the cells that you "
                            "have expanded, and pass over those when they leave the frontier.")
            if cell not in frontier:
                return Slip(step, f"it came to {cell}, which no cell that it had expanded leads "
                            "to. A route must be found with problem.successors alone.")
            if text := self._slip_of_rank(run, cell, frontier, order):
                return Slip(step, text)
            closed.add(cell)
            here = frontier.pop(cell)
            for near, cost in maze.successors(cell):
                new = Reached(here.g + cost, maze.estimate(near), here.steps + 1, step, step)
                old = frontier.get(near, new)
                if near not in closed:
                    frontier[near] = new._replace(g=min(old.g, new.g), first_at=old.first_at,
                                                  steps=min(old.steps, new.steps))
        if frontier and not run.route and run.has_ended:
            return Slip(len(run.expanded), f"it gave up, though {min(frontier)} was still in the "
                        "frontier.")
        return None

    def _slip(self, run: Run) -> Slip | None:
        slips = [slip for order in self.orders if (slip := self._slip_in(run, order))]
        return max(slips) if len(slips) == len(self.orders) else None

    def _view(self, run: Run, slip: Slip | None = None) -> View:
        maze = run.maze
        cells = [cell for cell in run.expanded if maze.board.tile(cell) in ".23456789"]
        step = min(slip.step, len(cells)) if slip else 0
        text = slip.text[0].upper() + slip.text[1:] if slip else ""
        search = {"start": maze.start, "goal": maze.goal, "search": self.ours, "expanded": cells,
                  "route": run.route, "wrongStep": step, "mistake": text}
        steps = {cell: step for step, cell in reversed(list(enumerate(cells, 1)))}
        return View(maze.board.rows, [*value_commands(steps), caption_command(text)], "path",
                    search=search)

    def _mistake(self, run: Run, result: str) -> Mistake:
        slip = self._slip(run)
        lines = [result, f"It expanded: {listed(run.expanded) or 'nothing'}",
                 slip and f"At step {slip.step} {slip.text}"]
        if not slip and run.route and result:
            lines.append("That order is allowed, but this search goes by steps, and not by costs. "
                         "A cell keeps the parent that first reached it." if self.best is Best.STEPS
                         else "That order is right, so look at how you keep each cell's parent. It "
                         "must be the one with the best way from the start, and so may have to "
                         "change.")
        return Mistake("\n".join(filter(None, lines)), self._view(run, slip))

    def _wrong_result(self, run: Run) -> str:
        maze, by_steps = run.maze, self.best is Best.STEPS
        costs = least_costs([maze.start], lambda cell: [
            (near, 1 if by_steps else cost) for near, cost in maze.successors(cell)])
        if not run.has_ended:
            return f"It had not ended after {len(run.expanded)} expansions, and was stopped."
        if maze.goal not in costs:
            return ""
        least, route = costs[maze.goal][0], listed(route_to(maze.goal, costs))
        if not run.route:
            return f"It returned None, but there is a route: {route}"
        yours = len(run.route) - 1 if by_steps else maze.cost(run.route)
        if self.best is Best.NOTHING or yours <= least + TOLERANCE:
            return ""
        measure = "takes {} steps" if by_steps else "costs {}"
        return (f"Your route {measure.format(shown(yours))}: {listed(run.route)}\n"
                f"The best {measure.format(shown(least))}: {route}")

    def check(self, trial: Trial) -> Verdict:
        search, cases = trial.load(self.function), mazes_for(trial)

        def test_result(case: Case) -> None:
            run = self._run(search, case.rows)
            if result := self._wrong_result(run):
                raise self._mistake(run, result)

        def test_order(case: Case) -> None:
            run = self._run(search, case.rows)
            if self._slip(run):
                raise self._mistake(run, "")
            if unseen := set(run.route) - set(run.expanded):
                raise Mistake(f"Your route goes through {min(unseen)}, which it never expanded. A "
                              "route must be found with problem.successors alone.", self._view(run))

        # A wrong route is the plainer proof, so it is looked for first.
        for test in (test_result, test_order):
            trial.try_all(cases, test, "GC", self._example)
        longest = max((self._run(search, case.rows) for case in cases[-LISTED_CELLS:]),
                      key=lambda run: len(run.route))
        return Verdict(1, f"Its routes and its order are right on all {len(cases)} boards.",
                       self._view(longest))


def latest(time_of: Callable[[Reached], int]) -> Order:
    return Order(lambda cell: -time_of(cell), lambda cell: f"a way found at step {time_of(cell)}")


# A cell that is reached again may move to the top of the stack, or keep its place.
DEPTH_FIRST = Search("depth_first", "dfs", Best.NOTHING,
                     "Depth-first search goes on from the cell that was reached last.",
                     (latest(lambda cell: cell.last_at), latest(lambda cell: cell.first_at)))
BREADTH_FIRST = Search("breadth_first", "bfs", Best.STEPS,
                       "Breadth-first search takes a cell of the least depth.",
                       (Order(lambda cell: cell.steps, lambda cell: f"depth {cell.steps}"),))
UNIFORM_COST = Search("uniform_cost", "dijkstra", Best.COST,
                      "Uniform-cost search takes a cell of the least g, the cost of the best way "
                      "to it so far.",
                      (Order(lambda cell: cell.g, lambda cell: f"g = {shown(cell.g)}"),))
A_STAR = replace(UNIFORM_COST, function="a_star", ours="astar",
                 rule="A* takes a cell of the least g + h, where only g adds up along the way.",
                 orders=(Order(lambda cell: cell.g + cell.h, lambda cell: (
                     f"g + h = {shown(cell.g)} + {shown(cell.h)} = {shown(cell.g + cell.h)}")),))
