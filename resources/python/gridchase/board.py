"""A state line, read as a board."""

import math
import operator
import struct
from functools import cache
from typing import Any, NamedTuple

from gridchase import native

Cell = tuple[int, int]
Fields = dict[str, Any]

MOVES: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
STATUSES = ("ready", "playing", "won", "caught", "over")


class Value(NamedTuple):
    """What is drawn on a cell: how much it is worth, and where a policy goes from it."""

    number: float | None
    way: str | None


def as_cell(value: Any) -> Cell:
    """From any pair of whole numbers, such as a list or a row of a numpy array."""
    try:
        x, y = value
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is two whole numbers (x, y), not {value!r}") from None


# The library gives a set of moves as one bit for each.
@cache
def ways_in(bits: int) -> tuple[tuple[str, int, int], ...]:
    return tuple((move, *MOVES[move]) for index, move in enumerate(MOVES) if bits >> index & 1)


@cache
def offsets_in(bits: int) -> tuple[Cell, ...]:
    return tuple(offset for index, offset in enumerate(AROUND) if bits >> index & 1)


def cell_of(piece: Fields) -> Cell:
    return piece["x"], piece["y"]


class Board:
    """Cells are (x, y) from the top left. `board["lives"]` gives any field of the protocol."""

    _known_walls: tuple[list[str], native.Handle] | None = None

    def __init__(self) -> None:
        self.state: Fields = {}

    def __getitem__(self, field: str) -> Any:
        return self.state[field]

    @property
    def cat(self) -> Cell:
        return cell_of(self["cat"])

    @property
    def chasers(self) -> list[Cell]:
        return self.cells("chasers")

    @property
    def rats(self) -> list[Cell]:
        return self.cells("rats")

    @property
    def fish(self) -> list[Cell]:
        return self.cells("fish")

    @property
    def exit(self) -> Cell | None:
        return cell_of(self["exit"]) if "exit" in self.state else None

    @property
    def score(self) -> int:
        return int(self["score"])

    @property
    def status(self) -> str:
        """ready, playing, won, caught (lives remain) or over."""
        return str(self["status"])

    @property
    def is_on(self) -> bool:
        return self["status"] in ("ready", "playing")

    @property
    def awaited(self) -> int | None:
        """The index of the remote chaser that must step before anything else happens."""
        return next(iter(self.state.get("awaiting", ())), None)

    @property
    def marks(self) -> dict[Cell, int]:
        """The colour of each marked cell, as 0xrrggbb."""
        return {}

    @property
    def values(self) -> dict[Cell, Value]:
        """What `show_values` has drawn."""
        return {}

    def cells(self, field: str) -> list[Cell]:
        """The cells of a list of pieces, such as "cheese"."""
        return [(piece["x"], piece["y"]) for piece in self.state.get(field, ())]

    def tile(self, cell: Cell) -> str:
        """Its letter. Beyond the edge is wall."""
        x, y = as_cell(cell)
        rows: list[str] = self.state["walls"]
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    def cost(self, start: Cell, end: Cell) -> float:
        """Of a step to a neighbour: its length, times the digit of the mud that it enters."""
        letter = self.tile(end)
        return math.dist(start, end) * (int(letter) if letter.isdigit() else 1)

    def _walls(self) -> native.Handle:
        rows = self.state["walls"]
        if not self._known_walls or self._known_walls[0] is not rows:
            self._known_walls = rows, native.board("\n".join(rows).encode())
        return self._known_walls[1]

    def moves(self, cell: Cell | None = None) -> dict[str, Cell]:
        """The cat's open directions from that cell, or from its own, and where each leads."""
        x, y = self.cat if cell is None else as_cell(cell)
        ways = ways_in(native.ways(self._walls(), x, y))
        return {move: (x + dx, y + dy) for move, dx, dy in ways}

    def steps(self, cell: Cell) -> list[Cell]:
        """The neighbours that a chaser can step to. A diagonal needs both cells beside it open."""
        x, y = as_cell(cell)
        offsets = offsets_in(native.steps(self._walls(), x, y, *self.cat))
        return [(x + dx, y + dy) for dx, dy in offsets]

    def distances(self, start: Cell) -> dict[Cell, int]:
        """How many moves the cat would need from there to each cell that it can reach."""
        found = native.distances(self._walls(), *as_cell(start))
        return {(x, y): moves for x, y, moves in struct.iter_unpack("3i", found)}

    def _repr_png_(self) -> bytes:
        """A notebook shows this."""
        from gridchase import picture  # which imports this module

        return picture.png([picture.draw(self)])

    def __str__(self) -> str:
        rows = [list(row) for row in self["walls"]]
        exits = [self.exit] if self.exit else []
        for letter, cells in [("F", self.fish), ("E", exits), ("$", self.cells("cheese")),
                              ("R", self.rats), ("C", [self.cat]), ("G", self.chasers)]:
            for x, y in cells:
                rows[y][x] = letter
        return "\n".join("".join(row) for row in rows)
