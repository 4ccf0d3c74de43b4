"""A running game, through its protocol."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from gridchase.board import Board, Cell, Fields, Value, as_cell
from gridchase.errors import GameEnded, Refused
from gridchase.link import InProcess, Pipe
from gridchase.recording import Recording
from gridchase.state import State

# These belong to one answer, and are no part of the state.
PASSING_FIELDS = ("error", "notice", "events", "snapshot", "hint", "code", "help", "search",
                  "copy", "share")
LONGEST_CAPTION = 200  # in UTF-16 units
CELLS_IN_A_LINE = 800
VALUES_IN_A_LINE = 250
DECODER = json.JSONDecoder()

Chaser = Callable[["Game", int], Cell]

__all__ = ["Chaser", "Game", "GameEnded", "Refused", "straight_at_cat"]


def straight_at_cat(board: Board, me: int) -> Cell:
    """A guess at a chaser: it takes whichever step leaves it nearest the cat."""
    here, cat = board.chasers[me], board.cat
    return min([here, *board.steps(here)], key=lambda cell: math.dist(cell, cat))


def value_commands(values: Mapping[Cell, float],
                   policy: Mapping[Cell, str | None] | None = None) -> list[str]:
    """The commands that show these, in the place of any earlier ones."""
    ways = policy or {}
    words = [" ".join([*map(str, as_cell(cell)), f"{values[cell]:.6g}" if cell in values else "-",
                       ways.get(cell) or "-"]) for cell in sorted({*values, *ways})]
    return ["value off", *(" ".join(["value", *words[first:first + VALUES_IN_A_LINE]])
                           for first in range(0, len(words), VALUES_IN_A_LINE))]


def caption_command(text: object) -> str:
    units = " ".join(str(text).split()).encode("utf-16-le", "replace")[:2 * LONGEST_CAPTION]
    return "say " + units.decode("utf-16-le", "ignore")


class Game(Board):
    """The board as it stands, and the commands that change it."""

    def __init__(self, answers: IO[bytes], commands: IO[bytes],
                 wait_for_end: Callable[[], object] | None = None) -> None:
        """On streams that are open already. Game.start() is the usual way to get a game."""
        self._connect(Pipe(answers, commands, wait_for_end))

    def _connect(self, link: InProcess | Pipe) -> "Game":
        super().__init__()
        self._link = link
        self._guess: Chaser | None = None
        self.snapshots: set[int] = set()  # that have not been forgotten
        self.events: list[Fields] = []  # of the last step
        self.notice: str = self._take(link.greeting()).get("notice", "")  # about the map
        self._exchange("brief on")
        return self

    @classmethod
    def start(cls, watch: bool = False, **options: object) -> "Game":
        """Takes the options of `gridchase`, as in Game.start(mode="ghost", seed=3)."""
        words = [f"--{name}={value}" for name, value in options.items() if value is not None]
        if not watch and options.get("picture") is None:
            return cls.__new__(cls)._connect(InProcess.start(words))
        pipe = Pipe.to_program(["--watch" if watch else "--headless", *words])
        try:
            return cls.__new__(cls)._connect(pipe)
        except GameEnded:
            pipe.close()
            raise GameEnded("the game did not start") from None

    @staticmethod
    def from_copy(text: str) -> "Game":
        """From the answer to the command `copy`."""
        return Game.__new__(Game)._connect(InProcess.from_copy(text))

    def copy(self) -> "Game":
        """A game of its own that goes on from here. It has no history, snapshots or window."""
        return Game.from_copy(self.ask("copy")["copy"])

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.from_copy, (self.ask("copy")["copy"],)

    def freeze(self, steer_all: bool = True) -> State:
        """The game as it is now, for a search. Every chaser then takes turns.

        Without `steer_all` only the remote ones do, and the others play as they really would.
        """
        return State.from_copy(self.ask("copy")["copy"], steer_all)

    def recording(self) -> Recording:
        """Of the run so far. A notebook plays it."""
        return Recording(text=self.recording_text())

    def recording_text(self) -> str:
        """The same, as a .chase file holds it."""
        if not isinstance(self._link, InProcess):
            raise Refused("This game runs in another process; use the option record")
        return self._link.recording()

    @property
    def marks(self) -> dict[Cell, int]:
        return {} if self["mode"] == "lines" else self.freeze().marks

    @property
    def values(self) -> dict[Cell, Value]:
        return {} if self["mode"] == "lines" else self.freeze().values

    @property
    def map_names_mode(self) -> bool:
        """Whether the mode is the one that the header of its map asks for."""
        return isinstance(self._link, InProcess) and self._link.map_names_mode()

    def close(self) -> None:
        """Ends the game. With a window, this returns when that has been closed."""
        self._link.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take(self, line: bytes) -> Fields:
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

    def _exchange(self, command: str) -> Fields:
        try:
            return self._take(self._link.exchange(command.encode()))
        except (GameEnded, Refused):
            raise
        except BaseException:  # such as Ctrl+C, which may have lost an answer
            if isinstance(self._link, InProcess):
                self.state.clear()
                self._take(self._link.exchange(b"state"))
            raise

    def ask(self, command: str) -> Fields:
        """Sends any command, and gives the fields that its answer has beyond the state."""
        if "\n" in command:
            raise ValueError(f"a command is one line, not {command!r}")
        passing = self._exchange(command)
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
        to = as_cell(to)
        here = self["chasers"][index]
        if max(abs(to[0] - here["x"]), abs(to[1] - here["y"])) > 1:
            raise Refused(f"{to} is no neighbour of chaser {index} at {here['x'], here['y']}")
        return f"chaser {index} {to[0] - here['x']} {to[1] - here['y']}"

    def step(self, move: str) -> None:
        """up, down, left, right or stay. Time runs until the cat's next decision."""
        if not isinstance(move, str):
            raise Refused(f"a move is up, down, left, right or stay, not {move!r}")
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
        self.ask(caption_command(text))

    def show_values(self, values: Mapping[Cell, float],
                    policy: Mapping[Cell, str | None] | None = None) -> None:
        """Draws a number and an arrow on cells, in the place of those that were drawn before."""
        for command in value_commands(values, policy):
            self.ask(command)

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
