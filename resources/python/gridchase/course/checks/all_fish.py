"""A student's problem with several goals. Its states are their own, so it is walked through beside
the real board, and must tell apart just those situations that differ."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from gridchase.board import Cell, as_cell
from gridchase.course.boards import StillBoard, connected_rows, growing_sizes, without
from gridchase.course.trial import (Case, Mistake, Trial, Verdict, View, as_number, is_close,
                                    quoted, shown)

GROUND = "........###235"
MOST_FISH = 5
MOST_SITUATIONS = 20_000  # that are looked at on one board
# A state may note a fish as eaten one step late, and still be right.
MOST_STATES_FOR_A_SITUATION = 2


class Situation(NamedTuple):
    cell: Cell
    fish: frozenset[Cell]  # that are left

    def after(self, cell: Cell) -> "Situation":
        return Situation(cell, self.fish - {cell})

    def __str__(self) -> str:
        cells = ", ".join(map(str, sorted(self.fish)))
        return f"the cat at {self.cell} and " + (f"fish at {cells}" if cells else "no fish left")


class Visit(NamedTuple):
    state: Any
    situation: Situation
    walk: tuple[str, ...]

    def when(self) -> str:
        return f"after the moves {', '.join(self.walk)}" if self.walk else "at the start"


def successors_of(problem: Any, board: StillBoard, visit: Visit) -> list[Visit]:
    """Raises unless they are the cat's real moves, at their real costs."""
    def mistake(text: str) -> Mistake:
        return Mistake(f"Your state {visit.when()} is {before}. {text}",
                       View(board.rows, [f"step {move}" for move in visit.walk]))

    before, here = quoted(visit.state), visit.situation.cell
    moves = {cell: move for move, cell in board.moves(here).items()}
    steps = list(problem.successors(visit.state))
    if quoted(visit.state) != before:
        raise mistake(f"successors() changed it to {quoted(visit.state)}. Make new states.")
    if not all(isinstance(step, (tuple, list)) and len(step) == 2 for step in steps):
        raise mistake(f"Its successors are {quoted(steps)}. Each must be a pair (state, cost).")
    cells = [as_cell(problem.cell_of(state)) for state, _ in steps]
    if sorted(cells) != sorted(moves):
        raise mistake(f"Its successors are at {sorted(cells)}, but the cat can move to "
                      f"{sorted(moves)}.")
    for cell, (_, cost) in zip(cells, steps):
        if not is_close(as_number(cost, "The cost of a step"), board.cost(here, cell)):
            raise mistake(f"You say that the step to {cell} costs {shown(cost)}, but it costs "
                          f"{shown(board.cost(here, cell))}: the digit of the cell that it enters.")
    return [Visit(state, visit.situation.after(cell), (*visit.walk, moves[cell]))
            for cell, (state, _) in zip(cells, steps)]


def fault_of(problem: Any, visit: Visit, seen: dict[Any, Visit],
             alike: dict[Situation, list[Visit]]) -> str:
    state, situation = quoted(visit.state), visit.situation
    try:
        earlier = seen.get(visit.state)
    except TypeError:
        return (f"Your state {visit.when()} is {state}, which cannot be put in a set. Build it "
                "from tuples and frozensets, and not from lists and sets.")
    if earlier and earlier.situation != situation:
        return (f"Your state is {state} both {earlier.when()}, with {earlier.situation}, and "
                f"{visit.when()}, with {situation}. A state must tell those apart.")
    if bool(problem.is_goal(visit.state)) == bool(situation.fish):
        return (f"Your state is {state} {visit.when()}, with {situation}. is_goal() should be "
                f"{not situation.fish} there.")
    others = alike.get(situation, [])
    if not earlier and len(others) == MOST_STATES_FOR_A_SITUATION:
        lines = [f"  {quoted(each.state)} {each.when()}" for each in [*others, visit]]
        return "\n".join([f"With {situation}, you have several states:", *lines,
                          "A state should hold only what matters from then on. Otherwise a search "
                          "does the same work many times."])
    return ""


def test(make: Callable[..., Any], case: Case) -> None:
    board = StillBoard(case.rows)
    problem = make(StillBoard(case.rows))
    seen: dict[Any, Visit] = {}
    alike: dict[Situation, list[Visit]] = {}
    waiting = deque([Visit(problem.start, Situation(board.cat, frozenset(board.fish)), ())])
    if as_cell(problem.cell_of(problem.start)) != board.cat:
        raise Mistake(f"cell_of(start) is {quoted(problem.cell_of(problem.start))}, but the cat "
                      f"is at {board.cat}.")
    while waiting and len(alike) < MOST_SITUATIONS:
        visit = waiting.popleft()
        if fault := fault_of(problem, visit, seen, alike):
            raise Mistake(fault, View(case.rows, [f"step {move}" for move in visit.walk]))
        if visit.state not in seen:
            seen[visit.state] = visit
            alike.setdefault(visit.situation, []).append(visit)
            if visit.situation.fish:
                waiting += successors_of(problem, board, visit)


def check(trial: Trial) -> Verdict:
    make, sizes = trial.load("AllFish"), growing_sizes(trial.dice, trial.boards, (3, 2), (6, 4))
    made = [connected_rows(trial.dice, size, GROUND, "C" + "F" * (1 + index % MOST_FISH))
            for index, size in enumerate(sizes)]
    cases = [Case(without(rows, "GE")) for rows in made + trial.maps]
    trial.try_all(cases, lambda case: test(make, case), "CF",
                  lambda case: f"problem = AllFish(StillBoard({list(case.rows)}))")
    return Verdict(1, f"Its states, steps and goals are right on all {len(cases)} boards.")
