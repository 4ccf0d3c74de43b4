"""The world of the learning lab: a floor on which the cat slips."""

import random
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gridchase.board import MOVES, Cell, as_cell
from gridchase.course.boards import StillBoard, cells_with
from gridchase.errors import Refused

ENDINGS = {"E": 20.0, "~": -20.0}  # the reward for the exit, and for falling into water


class Outcome(NamedTuple):
    chance: float
    state: Cell
    reward: float


class Floor:
    """From rows with the cat C, as in Floor(["C.E", "3.~"]). A state is the cat's cell."""

    def __init__(self, rows: Sequence[str], slip: float = 0.2, discount: float = 0.9) -> None:
        self.board = StillBoard(rows)
        self.slip, self.discount = slip, discount
        self.start = self.board.cat
        self.states = sorted({*self.board.distances(self.start), *cells_with(rows, "~")},
                             key=lambda cell: cell[::-1])
        self._endings = {cell: reward for letter, reward in ENDINGS.items()
                         for cell in cells_with(rows, letter)}
        self._outcomes: dict[tuple[Cell, str], list[Outcome]] = {}

    def actions(self, state: Cell) -> list[str]:
        """The four directions, or none once the cat has left or is in the water."""
        return [] if as_cell(state) in self._endings else list(MOVES)

    def _end_of(self, state: Cell, way: str) -> Cell:
        ahead = state[0] + MOVES[way][0], state[1] + MOVES[way][1]
        return ahead if self.board.tile(ahead) == "~" else self.board.moves(state).get(way, state)

    def outcomes(self, state: Cell, action: str) -> list[Outcome]:
        """Where it may end. The cat slips to either side, and stays if it meets a wall."""
        if (state, action) not in self._outcomes:
            if action not in self.actions(state):
                raise Refused(f"{action!r} is not one of floor.actions({state})")
            sides = ("left", "right") if MOVES[action][0] == 0 else ("up", "down")
            chances: dict[Cell, float] = {}
            for way, chance in [(action, 1 - self.slip), *((way, self.slip / 2) for way in sides)]:
                end = self._end_of(state, way)
                chances[end] = chances.get(end, 0) + chance
            self._outcomes[state, action] = [
                Outcome(chance, end, self._endings.get(end) or -self.board.cost(state, end) or -1)
                for end, chance in chances.items() if chance]
        return list(self._outcomes[state, action])

    def step(self, state: Cell, action: str, dice: random.Random | None = None) -> Outcome:
        """One of the outcomes, drawn by its chance."""
        outcomes = self.outcomes(state, action)
        return (dice or random).choices(outcomes, [each.chance for each in outcomes])[0]

    def picture(self, values: Mapping[Cell, float],
                policy: Mapping[Cell, str | None] | None = None) -> StillBoard:
        """A notebook shows this."""
        return StillBoard(self.board.rows, values, policy)

    def _repr_png_(self) -> bytes:
        return self.board._repr_png_()

    def __repr__(self) -> str:
        return f"Floor({list(self.board.rows)}, slip={self.slip}, discount={self.discount})"


def made_up_values(floor: Floor) -> dict[Cell, float]:
    """For trying a policy. They mean nothing, except that they are 0 where the walk has ended."""
    return {state: zlib.crc32(repr((floor.board.rows, state)).encode()) % 61 - 30
            if floor.actions(state) else 0 for state in floor.states}


def made_up_features(state: Cell, action: str) -> dict[str, float]:
    """For trying a learner. Not every step has every feature."""
    return {"bias": 1, "column": (state[0] % 4 + 1) / 4, action: 0.5}
