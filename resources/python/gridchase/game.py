"""A running game, through its protocol."""

import json
import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from gridchase.board import Board, Cell, Fields

# These belong to one answer, and are no part of the state.
PASSING_FIELDS = ("error", "notice", "events", "snapshot", "hint", "code", "help", "search")
LONGEST_CAPTION = 200  # in UTF-16 units
CELLS_IN_A_LINE = 800
DECODER = json.JSONDecoder()

Chaser = Callable[["Game", int], Cell]


class Refused(Exception):
    """The game refused a command, which has changed nothing."""


class GameEnded(Exception):
    """No answer came: the window was closed, or the options were refused."""


def straight_at_cat(board: Board, me: int) -> Cell:
    """A guess at a chaser: it takes whichever step leaves it nearest the cat."""
    here, cat = board.chasers[me], board.cat
    return min([here, *board.steps(here)], key=lambda cell: math.dist(cell, cat))


class Game(Board):
    """The board as it stands, and the commands that change it."""

    def __init__(self, answers: IO[bytes], commands: IO[bytes],
                 wait_for_end: Callable[[], object] | None = None) -> None:
        """On streams that are open already. Game.start() opens them."""
        super().__init__()
        self._answers, self._commands, self._wait_for_end = answers, commands, wait_for_end
        self._guess: Chaser | None = None
        self.snapshots: set[int] = set()  # that have not been forgotten
        self.events: list[Fields] = []  # of the last step
        self.notice: str = self._read().get("notice", "")  # about the map
        self.ask("brief on")

    @classmethod
    def start(cls, watch: bool = False, **options: object) -> "Game":
        """Takes the options of `gridchase`, as in Game.start(mode="ghost", seed=3)."""
        import subprocess  # not sooner: an entry is started for each game, and never needs it

        words = [f"--{name}={value}" for name, value in options.items() if value is not None]
        program = os.environ.get("GRIDCHASE", "gridchase")
        process = subprocess.Popen([program, "--watch" if watch else "--headless", *words],
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin and process.stdout
        try:
            return cls(process.stdout, process.stdin, process.wait)
        except GameEnded:
            process.communicate()
            raise GameEnded("the game did not start") from None

    def close(self) -> None:
        """Ends the game. With a window, this returns when that has been closed."""
        with suppress(BrokenPipeError):
            self._commands.close()
        if self._wait_for_end:
            self._wait_for_end()
        self._answers.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> Fields:
        line = self._answers.readline()
        if not line.endswith(b"\n"):
            raise GameEnded("the game has ended")
        changes: Fields = DECODER.raw_decode(line.decode())[0]
        passing: Fields = {}
        for field, value in changes.items():
            if field in PASSING_FIELDS:
                passing[field] = value
            elif value is None:
                self.state.pop(field, None)
            else:
                self.state[field] = value
        return passing

    def ask(self, command: str) -> Fields:
        """Sends any command, and gives the fields that its answer has beyond the state."""
        if "\n" in command:
            raise ValueError(f"a command is one line, not {command!r}")
        try:
            self._commands.write(command.encode() + b"\n")
            self._commands.flush()
        except BrokenPipeError:
            raise GameEnded("the game has ended") from None
        passing = self._read()
        if "error" in passing:
            raise Refused(passing["error"])
        return passing

    def _move(self, command: str) -> None:
        self.events = self.ask(command).get("events", [])
        while self._guess and (index := self.awaited) is not None:
            self.events += self.ask(self._steering(self._guess(self, index))).get("events", [])

    def _steering(self, to: Any) -> str:
        if (index := self.awaited) is None:
            raise Refused("No chaser is awaited")
        if not isinstance(to, tuple | list) or len(to) != 2:
            raise TypeError(f"a chaser gives the cell (x, y) that it steps to, not {to!r}")
        here = self["chasers"][index]
        if max(abs(to[0] - here["x"]), abs(to[1] - here["y"])) > 1:
            raise Refused(f"{to} is no neighbour of chaser {index} at {here['x'], here['y']}")
        return f"chaser {index} {to[0] - here['x']} {to[1] - here['y']}"

    def step(self, move: str) -> None:
        """up, down, left, right or stay. Time runs until the cat's next decision."""
        self._move(f"step {move}")

    def steer(self, to: Cell) -> None:
        """Sends the awaited chaser to a neighbouring cell, or keeps it on its own."""
        self._move(self._steering(to))

    def fence(self, start: Cell, end: Cell) -> bool:
        """Builds a fence, or in Pursuit lays a plank. False if that is not possible now."""
        try:
            self._move(f"line {start[0]} {start[1]} {end[0]} {end[1]}")
        except Refused:
            return False
        return True

    def mark(self, colour: str, cells: Iterable[Cell]) -> None:
        """Paints these cells, in the place of those that had this colour a step ago."""
        words = [f"{x} {y}" for x, y in cells]
        for first in range(0, max(1, len(words)), CELLS_IN_A_LINE):
            self.ask(" ".join(["mark", colour, *words[first:first + CELLS_IN_A_LINE]]))

    def say(self, text: object) -> None:
        """Puts a caption under the board, cut short if it is too long."""
        units = " ".join(str(text).split()).encode("utf-16-le", "replace")[:2 * LONGEST_CAPTION]
        self.ask("say " + units.decode("utf-16-le", "ignore"))

    def snapshot(self) -> int:
        number: int = self.ask("snapshot")["snapshot"]
        self.snapshots.add(number)
        return number

    def restore(self, snapshot: int) -> None:
        self.ask(f"restore {snapshot}")

    def forget(self, snapshot: int) -> None:
        self.ask(f"forget {snapshot}")
        self.snapshots.discard(snapshot)

    @contextmanager
    def imagine(self, chaser: Chaser | None = straight_at_cat) -> Iterator[None]:
        """Whatever is played in this block is taken back after it. Blocks can be nested.

        Our own chasers play as they really would. Remote ones are steered by `chaser`, or with
        None by you.
        """
        snapshot, outer, events = self.snapshot(), self._guess, self.events
        self._guess = chaser
        try:
            yield
        finally:
            self._guess, self.events = outer, events
            self.restore(snapshot)
            self.forget(snapshot)
