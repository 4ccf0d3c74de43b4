"""Heuristics. Each must be admissible and consistent in every state, and is then scored by the
states that A* must expand with it, whatever its tie-break."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from gridchase.board import Cell, as_cell
from gridchase.course.boards import Rows, StillBoard, connected_rows, growing_sizes, without
from gridchase.course.checks.all_fish import GROUND, Situation
from gridchase.course.checks.costs import least_costs, route_to
from gridchase.course.checks.routes import mazes_for
from gridchase.course.maze import Maze
from gridchase.course.trial import (TOLERANCE, Case, Mistake, Trial, Verdict, View, as_number,
                                    shown)
from gridchase.game import caption_command, value_commands
from gridchase.grading.players import UsageError

Steps = Callable[[Any], list[tuple[Any, float]]]
Costs = dict[Any, tuple[float, Any]]

OPEN_GROUND = "." * 24 + "###2"  # where the quality of a guess at the distance shows
OPEN_SIZE = (20, 14)
FISH_SIZE, FISH = (9, 6), 6
ROUNDING = 1.005  # so that 1.41 does as well as the root of 2
SMALL_BOARDS = 60
MOST_FISH_STATES = 100_000


@dataclass
class Space:
    """Every state of one problem, and the student's estimate for each."""

    rows: Rows
    start: Any
    steps: Steps
    is_goal: Callable[[Any], bool]
    estimate: Callable[[Any], Any]
    cell_of: Callable[[Any], Cell]
    beside: Callable[[Any, Any], bool]  # whether two states can be drawn on one board

    def __post_init__(self) -> None:
        self._known: dict[Any, list[tuple[Any, float]]] = {}
        self.from_start: Costs = least_costs([self.start], self.steps_on)
        into: dict[Hashable, list[tuple[Any, float]]] = {}
        for state in self.from_start:
            for near, cost in self.steps_on(state):
                into.setdefault(near, []).append((state, cost))
        goals = [state for state in self.from_start if self.is_goal(state)]
        self.to_goal: Costs = least_costs(goals, lambda state: into.get(state, []))
        self.h = {state: as_number(self.estimate(state), f"Your estimate for {state}")
                  for state in self.to_goal}

    def steps_on(self, state: Any) -> list[tuple[Any, float]]:
        if state not in self._known:
            self._known[state] = [] if self.is_goal(state) else self.steps(state)
        return self._known[state]

    def view(self, state: Any, caption: str) -> View:
        values = {self.cell_of(other): h for other, h in self.h.items()
                  if self.beside(state, other) and abs(h) != float("inf")}
        return View(self.rows, [*value_commands(values), caption_command(caption)])

    def _mistake(self, state: Any, text: str) -> Mistake:
        return Mistake(text, self.view(state, text))

    def require_admissible(self) -> None:
        for state, h in self.h.items():
            true = self.to_goal[state][0]
            if h < -TOLERANCE:
                raise self._mistake(state, f"For {state}, it gives {shown(h)}. No cost is below 0.")
            if h > true + TOLERANCE:
                route = " ".join(str(self.cell_of(each))
                                 for each in reversed(route_to(state, self.to_goal)))
                raise self._mistake(state, f"It is not admissible. For {state}, it gives "
                                    f"{shown(h)}, but the true cost is only {shown(true)}: {route}")

    def require_consistent(self) -> None:
        for state, h in self.h.items():
            for near, cost in self.steps_on(state):
                if near in self.h and h > cost + self.h[near] + TOLERANCE:
                    raise self._mistake(
                        state, f"It is not consistent. For {state}, it gives {shown(h)}. One step "
                        f"on, for {near}, it gives {shown(self.h[near])}. That step costs only "
                        f"{shown(cost)}, and an estimate may not drop by more than that.")

    def expanded(self, h: dict[Any, float]) -> int:
        """Those whose g + h is below the least cost, and the others on one best route."""
        if self.start not in self.to_goal:
            return 0
        least = self.to_goal[self.start][0]
        below = {state for state in self.to_goal
                 if self.from_start[state][0] + h.get(state, 0) * ROUNDING < least - TOLERANCE}
        return len(below.union(route_to(self.start, self.to_goal)))


def judge(trial: Trial, space_on: Callable[[Rows], Space], small: list[Case], scored: list[Rows],
          needs: str) -> Verdict:
    spaces: dict[Rows, Space] = {}

    def test_admissible(case: Case) -> None:
        spaces[case.rows] = space_on(case.rows)
        spaces[case.rows].require_admissible()

    def test_consistent(case: Case) -> None:
        (spaces.get(case.rows) or space_on(case.rows)).require_consistent()

    for test in (test_admissible, test_consistent):
        trial.try_all(small + list(map(Case, scored)), test, needs)
    yours = sum(spaces[rows].expanded(spaces[rows].h) for rows in scored)
    blind = sum(spaces[rows].expanded({}) for rows in scored)
    percent, last = round(100 * yours / max(1, blind), 1), spaces[scored[-1]]
    return trial.score(percent, f"It is admissible and consistent. A* expands {yours} states with "
                       f"it, which is {shown(percent)} per cent of the {blind} that it expands "
                       "without one.", more_is_better=False,
                       view=last.view(last.start, "Your estimate from each cell"))


def check_hound(trial: Trial) -> Verdict:
    heuristic = trial.load("hound_heuristic")

    def space_on(rows: Rows) -> Space:
        maze = Maze(rows)
        return Space(rows, maze.start, maze.successors, maze.is_goal,
                     lambda cell: heuristic(cell, maze.goal), as_cell, lambda a, b: True)

    scored = [connected_rows(trial.dice, OPEN_SIZE, OPEN_GROUND, "GC") for _ in range(trial.boards)]
    return judge(trial, space_on, mazes_for(trial, (6, 5)),
                 scored + [without(rows, "FE") for rows in trial.maps], "GC")


def check_fish(trial: Trial) -> Verdict:
    heuristic = trial.load("fish_heuristic")

    def space_on(rows: Rows) -> Space:
        board = StillBoard(rows)
        moves = cache(lambda cell: [(near, board.cost(cell, near))
                                    for near in board.moves(cell).values()])
        return Space(rows, Situation(board.cat, frozenset(board.fish)),
                     lambda state: [(state.after(near), cost) for near, cost in moves(state.cell)],
                     lambda state: not state.fish, lambda state: heuristic(*state, board),
                     attrgetter("cell"), lambda a, b: bool(a.fish == b.fish))

    for rows in trial.maps:
        if len("".join(rows)) * 2 ** "".join(rows).count("F") > MOST_FISH_STATES:
            raise UsageError("a map has too many fish: its cells, doubled once for each fish, may "
                             f"come to at most {MOST_FISH_STATES:,}")
    dice = trial.dice
    small = [Case(connected_rows(dice, size, GROUND, "C" + "F" * dice.randint(1, 4)))
             for size in growing_sizes(dice, SMALL_BOARDS, (3, 2), (5, 3))]
    scored = [connected_rows(dice, FISH_SIZE, GROUND, "C" + "F" * FISH)
              for _ in range(trial.boards)]
    return judge(trial, space_on, small, scored + [without(rows, "GE") for rows in trial.maps],
                 "CF")
