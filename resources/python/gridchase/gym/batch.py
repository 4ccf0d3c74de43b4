"""The library's environments, which play in one call and write into numpy's arrays."""

import ctypes
import json
from enum import IntEnum
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridchase import native, picture
from gridchase.errors import GameEnded, Refused
from gridchase.game import Game
from gridchase.state import State

Observation: TypeAlias = NDArray[np.uint8]
Options: TypeAlias = dict[str, object]

# The columns of the table that the library reads and fills in.
COLUMNS = 10
ACTION, NEXT_SEED, REWARD, HAS_ENDED, STEPS, SEED, STATUS, SCORE, LIVES, PENNED = range(COLUMNS)
ONLY_OBSERVES = -2  # in place of the next seed
SEEDS = 2**32
MOST_ENVIRONMENTS = 100_000
CHOOSE_MODE = ("mode", "code", "load", "planks", "goal", "tier", "cat")


class Task(IntEnum):
    CAT = 0
    FENCES = 1
    CHASERS = 2

    @property
    def planes(self) -> tuple[str, ...]:
        return tuple(json.loads(native.task(self))["planes"])

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(json.loads(native.task(self))["actions"])


def map_names_mode(options: Options) -> bool:
    try:
        with Game.start(False, **options) as game:
            return game.map_names_mode
    except GameEnded:
        return False  # it may yet suit the environment's usual mode


def start_of(task: Task, given: Options) -> tuple[Options, str]:
    """These options with the environment's defaults, and a copy of the game that they start."""
    options = {name: value for name, value in given.items() if value is not None}
    if not options.keys() & CHOOSE_MODE and not ("map" in options and map_names_mode(options)):
        options["mode"] = "roundup" if task is Task.FENCES else "ghost"
    if task is Task.CHASERS:
        options.setdefault("chaser", "remote,remote,remote")
    game = Game.start(False, **options)
    if game["mode"] == "lines":
        raise Refused("Lines is the editor, not a game")
    if game["mode"] == "walls" and not options.keys() & {"size", "map", "load"}:
        # Each seed would have its own.
        options["size"] = f"{game['width']}x{game['height']}" if "code" in options else "21x21"
        game = Game.start(False, **options)
    return options, game.ask("copy")["copy"]


class Batch:
    def __init__(self, task: Task, start: str, count: int, threads: int = 1) -> None:
        if not 1 <= count <= MOST_ENVIRONMENTS:
            raise ValueError(f"there can be 1 to {MOST_ENVIRONMENTS:,} environments, not {count}")
        self._arguments = task, start, count, threads
        self._handle = native.batch(start.encode(), task, count, threads)
        layout = json.loads(native.layout(self._handle))
        self.plane_names: tuple[str, ...] = tuple(layout["planes"])
        self._charms: list[str] = layout["charms"]
        self.shape = (len(self.plane_names), layout["height"], layout["width"])
        self.action_count: int = layout["actions"]
        # Every episode is on that board, unless it is given a seed.
        self.daily_seed: int | None = State.from_copy(start)["seed"] if layout["is_daily"] else None
        self._brightest = 255 if task is Task.FENCES else 1
        self.table = np.zeros((count, COLUMNS), np.int64)
        self.planes = np.zeros((count, *self.shape), np.uint8)
        self.masks = None if task is Task.CAT else np.zeros((count, self.action_count), np.int8)
        # Kept, since the library writes to them whatever becomes of the names above.
        self._arrays = self.table, self.planes, self.masks
        self._addresses = [None if each is None else each.ctypes.data for each in self._arrays]
        self.observe()

    def action_names(self) -> tuple[str, ...]:
        task, (_, height, width) = self._arguments[0], self.shape
        ways = ("across", "down") if task is Task.FENCES else ()
        fences = (f"{way} {x} {y}" for way in ways for y in range(height) for x in range(width))
        return (*task.actions, *fences, *(f"pick {name}" for name in self._charms))

    def spaces(self) -> tuple[Any, Any]:
        """Of one environment's observations and actions."""
        return (gymnasium.spaces.Box(0, self._brightest, self.shape, np.uint8),
                gymnasium.spaces.Discrete(self.action_count))

    def play(self) -> None:
        """Steps each environment, or resets it if it has a next seed."""
        native.play(self._handle, *self._addresses)

    def play_into_new_planes(self) -> Observation:
        """For a large batch, this is quicker than to copy them."""
        planes = np.empty_like(self._arrays[1])
        table, _, masks = self._addresses
        native.play(self._handle, table, ctypes.byref(ctypes.c_char.from_buffer(planes)), masks)
        return planes

    def observe(self) -> None:
        self.table[:, NEXT_SEED] = ONLY_OBSERVES
        self.play()

    def copy_of(self, index: int) -> str:
        return str(native.copy_of_environment(self._handle, index), "utf-8")

    def adopt(self, index: int, copy: str) -> None:
        native.adopt(self._handle, index, copy.encode())

    def take_commands(self) -> list[str]:
        return str(native.take_commands(self._handle), "utf-8").splitlines()

    def render(self, index: int, mode: str) -> Any:
        state = State.from_copy(self.copy_of(index))
        if mode == "ansi":
            return str(state)
        drawn = picture.draw(state)
        pixels = np.frombuffer(bytearray().join(drawn.rows), np.uint8)
        return pixels.reshape(drawn.height, drawn.width, 3)

    def __reduce__(self) -> tuple[Any, ...]:
        copies = [self.copy_of(index) for index in range(len(self.table))]
        return Batch, self._arguments, (copies, self.table)

    def __setstate__(self, saved: tuple[list[str], NDArray[np.int64]]) -> None:
        copies, table = saved
        for index, copy in enumerate(copies):
            self.adopt(index, copy)
        self.observe()
        self.table[:] = table
