"""A state line, read as a board."""

from collections import deque
from typing import Any

Cell = tuple[int, int]
Fields = dict[str, Any]

MOVES: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

# Letters of the `walls` field.
FLOOR = "."
HURDLE = "+"
OPEN_TO_CAT = ".+|^V<>"
GANGWAY_AGAINST = {"up": "V", "down": "^", "left": ">", "right": "<"}


def cell_of(piece: Fields) -> Cell:
    return piece["x"], piece["y"]


class Board:
    """Cells are (x, y) from the top left. `board["lives"]` gives any field of the protocol."""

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

    def cells(self, field: str) -> list[Cell]:
        """The cells of a list of pieces, such as "cheese"."""
        return [(piece["x"], piece["y"]) for piece in self.state.get(field, ())]

    def tile(self, cell: Cell) -> str:
        """Its letter. Beyond the edge is wall."""
        x, y = cell
        rows: list[str] = self.state["walls"]
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    def moves(self, cell: Cell | None = None) -> dict[str, Cell]:
        """The cat's open directions from that cell, or from its own, and where each leads."""
        x, y = cell or self.cat
        here = self.tile((x, y))
        return {move: (x + dx, y + dy) for move, (dx, dy) in MOVES.items()
                if (there := self.tile((x + dx, y + dy))) in OPEN_TO_CAT
                and GANGWAY_AGAINST[move] not in (here, there)}

    def steps(self, cell: Cell) -> list[Cell]:
        """The neighbours that a chaser can step to. A diagonal needs both cells beside it open."""
        x, y = cell
        free = {(x + dx, y + dy) for dx, dy in AROUND
                if (tile := self.tile((x + dx, y + dy))) == FLOOR
                or tile == HURDLE and (x + dx, y + dy) == self.cat}
        return [(x + dx, y + dy) for dx, dy in AROUND if (x + dx, y + dy) in free
                and (not (dx and dy) or (x + dx, y) in free and (x, y + dy) in free)]

    def distances(self, start: Cell) -> dict[Cell, int]:
        """How many moves the cat would need from there to each cell that it can reach."""
        found, queue = {start: 0}, deque([start])
        while queue:
            cell = queue.popleft()
            for near in self.moves(cell).values():
                if near not in found:
                    found[near] = found[cell] + 1
                    queue.append(near)
        return found

    def __str__(self) -> str:
        rows = [list(row) for row in self["walls"]]
        exits = [self.exit] if self.exit else []
        for letter, cells in [("F", self.fish), ("E", exits), ("$", self.cells("cheese")),
                              ("R", self.rats), ("C", [self.cat]), ("G", self.chasers)]:
            for x, y in cells:
                rows[y][x] = letter
        return "\n".join("".join(row) for row in rows)
