"""States that never change, for minimax and dynamic programming."""

import json
import struct
from functools import cache, lru_cache
from typing import Any, Final, Literal

from gridchase import native
from gridchase.board import (MOVES, STATUSES, Board, Cell, Fields, Value, as_cell, offsets_in,
                             ways_in)
from gridchase.errors import Refused

CAT: Final = "cat"
Move = str | Cell

STEP_NUMBERS = {move: number for number, move in enumerate([*MOVES, "stay"])}
LAST_STATUS_IN_PLAY = STATUSES.index("playing")
CHASERS, RATS, FISH = range(3)


@cache
def steps_of_cat(bits: int, may_stay: int) -> tuple[str, ...]:
    return (*(move for move, _, _ in ways_in(bits)), *["stay"] * may_stay)


@lru_cache(256)  # most states of a search share these with others
def cells_in(packed: bytes) -> tuple[Cell, ...]:
    return tuple((x, y) for x, y in struct.iter_unpack("2i", packed))


class State(Board):
    """One moment of a game, which `game.freeze()` gives. It can be read like a game.

    Two states are equal if they have the same score and go on alike after the same moves.
    """

    _fields: Fields | None = None

    def __init__(self, handle: native.Handle) -> None:
        self._handle = handle
        self._summary = native.summary(handle)

    @staticmethod
    def from_copy(text: str, steer_all: bool = False) -> "State":
        """From the answer to the command `copy`."""
        return State(native.state(text.encode(), steer_all))

    @property
    def turn(self) -> Literal["cat"] | int | None:
        """CAT, the index of a chaser, or None once play has stopped."""
        summary = self._summary
        if summary.status > LAST_STATUS_IN_PLAY:
            return None
        return CAT if summary.awaited < 0 else int(summary.awaited)

    def legal_moves(self) -> list[Move]:
        """For the cat its open directions and "stay", then the cells where it can lay a plank.

        For a chaser, the cells that it can step to and then its own.
        """
        summary = self._summary
        x, y = summary.x, summary.y
        if summary.awaited >= 0:
            return [*[(x + dx, y + dy) for dx, dy in offsets_in(summary.moves)], (x, y)]
        planks = [(x + dx, y + dy) for _, dx, dy in ways_in(summary.planks)]
        return [*steps_of_cat(summary.moves, summary.may_stay), *planks]

    def odds(self) -> dict[Move, float]:
        """The moves that the chaser whose turn it is would make if it were `random`, with odds."""
        if self._summary.awaited < 0:
            raise Refused("Only a chaser's moves have odds, and it is no chaser's turn")
        *steps, stay = self.legal_moves()
        return {step: 1 / len(steps) for step in steps} or {stay: 1.0}

    def after(self, move: Move) -> "State":
        """The state when the next decision is due. The cat may also bump into a wall."""
        if self._summary.awaited >= 0:
            return State(native.after_chaser(self._handle, *as_cell(move)))
        if not isinstance(move, str):
            return self.after_fence(move, move)
        if move not in STEP_NUMBERS:
            raise Refused(f"a move is up, down, left, right or stay, not {move!r}")
        return State(native.after_step(self._handle, STEP_NUMBERS[move]))

    def after_fence(self, start: Cell, end: Cell) -> "State":
        """In the timed modes this takes no time, so it is still the cat's turn."""
        return State(native.after_line(self._handle, *as_cell(start), *as_cell(end)))

    @property
    def state(self) -> Fields:  # type: ignore[override]
        """Its fields. They take longer to get than those below, which a search needs most."""
        if self._fields is None:
            self._fields = json.loads(native.fields(self._handle))
        return self._fields

    @property
    def cat(self) -> Cell:
        return self._summary.cat_x, self._summary.cat_y

    @property
    def chasers(self) -> list[Cell]:
        return list(cells_in(native.cells(self._handle, CHASERS)))

    @property
    def rats(self) -> list[Cell]:
        return list(cells_in(native.cells(self._handle, RATS)))

    @property
    def fish(self) -> list[Cell]:
        return list(cells_in(native.cells(self._handle, FISH)))

    @property
    def score(self) -> int:
        return int(self._summary.score)

    @property
    def status(self) -> str:
        return STATUSES[int(self._summary.status)]

    @property
    def is_on(self) -> bool:
        return bool(self._summary.status <= LAST_STATUS_IN_PLAY)

    @property
    def marks(self) -> dict[Cell, int]:
        packed = native.marks(self._handle)
        return {(x, y): colour for x, y, colour in struct.iter_unpack("3i", packed)}

    @property
    def values(self) -> dict[Cell, Value]:
        lines = map(str.split, native.values(self._handle).decode().splitlines())
        return {(int(x), int(y)): Value(None if number == "-" else float(number),
                                        None if way == "-" else way) for x, y, number, way in lines}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and native.are_equal(self._handle, other._handle)

    def __hash__(self) -> int:
        return hash(native.hash_of(self._handle))

    def __repr__(self) -> str:
        return f"<State {self.status}: cat {self.cat}, chasers {self.chasers}, turn {self.turn}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return State.from_copy, (native.copy_of_state(self._handle).decode(),)
