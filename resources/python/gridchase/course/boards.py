"""The boards of the labs, as rows of map letters: how they are made, and made smaller."""

import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gridchase.board import Board, Cell, Value
from gridchase.game import Game
from gridchase.state import State

Rows = tuple[str, ...]

PIECES = "CGFE"


def cells_with(rows: Sequence[str], letters: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row)
            if letter in letters]


def with_letter(rows: Rows, cell: Cell, letter: str) -> Rows:
    x, y = cell
    return (*rows[:y], rows[y][:x] + letter + rows[y][x + 1:], *rows[y + 1:])


def without(rows: Rows, letters: str) -> Rows:
    return tuple(row.translate(dict.fromkeys(map(ord, letters), ".")) for row in rows)


def with_pieces(dice: random.Random, rows: Rows, pieces: str, on: str = ".") -> Rows:
    """Each on another cell with one of those letters."""
    for cell, letter in zip(dice.sample(cells_with(rows, on), len(pieces)), pieces):
        rows = with_letter(rows, cell, letter)
    return rows


def random_rows(dice: random.Random, size: Cell, ground: str, pieces: str) -> Rows:
    """Each cell is a random letter of `ground`, so a letter that is repeated there is likelier."""
    rows = tuple("".join(dice.choices(ground, k=size[0])) for _ in range(size[1]))
    return with_pieces(dice, rows, pieces, on=ground)


def connected_rows(dice: random.Random, size: Cell, ground: str, pieces: str) -> Rows:
    """The same, where the cat can reach every piece."""
    while True:
        rows = random_rows(dice, size, ground, pieces)
        board = StillBoard(rows)
        if board.distances(board.cat).keys() >= set(cells_with(rows, pieces)):
            return rows


def growing_sizes(dice: random.Random, count: int, smallest: Cell, largest: Cell) -> list[Cell]:
    """Mostly small, since a mistake is easiest to see on a small board."""
    def side(axis: int, share: float) -> int:
        reach = smallest[axis] + round((largest[axis] - smallest[axis]) * share)
        return dice.randint(max(smallest[axis], reach - 1), min(largest[axis], reach + 1))

    shares = [((index + 1) / count) ** 2 for index in range(count)]
    return [(side(0, share), side(1, share)) for share in shares]


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows)))


def squeezed(rows: Rows) -> Iterator[Rows]:
    """Each lacks a row, whose pieces have moved to the row above or below."""
    for y, row in enumerate(rows):
        for other in (y - 1, y + 1):
            if 0 <= other < len(rows) and set(row) & set(PIECES):
                merged = "".join(a if a in PIECES else b for a, b in zip(row, rows[other]))
                yield (*rows[:min(y, other)], merged, *rows[max(y, other) + 1:])


def smaller_rows(rows: Rows) -> Iterator[Rows]:
    """Those that are one change simpler, the greatest change first."""
    width, height = len(rows[0]), len(rows)
    for count in (16, 4, 1):
        for y in range(0, height * (height > count), count):
            yield rows[:y] + rows[y + count:]
        for x in range(0, width * (width > count), count):
            yield tuple(row[:x] + row[x + count:] for row in rows)
    yield from squeezed(rows)
    yield from map(transposed, squeezed(transposed(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                yield with_letter(rows, (x, y), ".")
            if letter in "3456789":
                yield with_letter(rows, (x, y), "2")


def drawn(rows: Rows) -> str:
    """With x along the top, and y down the side."""
    top = "    " + " ".join(str(x % 10) for x in range(len(rows[0])))
    return "\n".join([top, *(f"{y:2}  " + " ".join(row) for y, row in enumerate(rows))])


class StillBoard(Board):
    """A board with no game on it. It takes rows of map letters, as in StillBoard(["C.3", "#.F"])"""

    def __init__(self, rows: Sequence[str], values: Mapping[Cell, float] | None = None,
                 policy: Mapping[Cell, str | None] | None = None) -> None:
        def pieces(letter: str, **more: str) -> list[dict[str, object]]:
            return [{"x": x, "y": y, **more} for x, y in cells_with(rows, letter)]

        self.rows = tuple(rows)
        self.state = {"walls": list(without(self.rows, PIECES)), "rats": [], "fish": pieces("F"),
                      "chasers": pieces("G", strategy="path")}
        self.state.update(("cat", cat) for cat in pieces("C", facing="right"))
        self.state.update(("exit", exit) for exit in pieces("E"))
        numbers, ways = values or {}, policy or {}
        self._values = {cell: Value(numbers.get(cell), ways.get(cell))
                        for cell in {*numbers, *ways}}

    @property
    def values(self) -> dict[Cell, Value]:
        return self._values

    def __repr__(self) -> str:
        return f"StillBoard({list(self.rows)})"


def game_on(rows: Sequence[str], chaser: str = "none", seed: int = 1, watch: bool = False) -> Game:
    """A game of turns on these rows. The cat wins when it has every fish and is at any exit."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lab.grid")
        path.write_text("\n".join(rows), encoding="utf-8")
        return Game.start(watch, mode="pursuit", goal="fish", map=path, chaser=chaser, seed=seed)


def state_on(rows: Sequence[str]) -> State:
    """The first state of that game, in which each G is a chaser that takes turns."""
    with game_on(rows, "remote") as game:
        return game.freeze()


def rows_of_map(path: Path) -> Rows:
    """Of any map that the game reads. It adds a cat and a chaser if the map has none."""
    with Game.start(mode="pursuit", goal="fish", map=path, chaser="remote", seed=1) as game:
        return tuple(str(game).split("\n"))
