"""What a recording achieved: the boards that it played, and every win on them."""

import json
import os
from ctypes import c_char_p, py_object
from dataclasses import dataclass
from pathlib import Path

from gridchase import native
from gridchase.errors import Refused

_achievements = native.declare("Achievements", py_object, c_char_p, c_char_p)


@dataclass(frozen=True)
class Win:
    moves: int
    time: int  # in milliseconds
    score: int  # only right in the timed modes
    is_assisted: bool

    @property
    def merit(self) -> tuple[bool, int, int]:
        return not self.is_assisted, -self.moves, -self.time


@dataclass(frozen=True)
class Board:
    settings: dict[str, str | int]  # all that decides it; the map is a fingerprint
    is_timed: bool
    is_resumed: bool  # from a saved state, which could hold anything
    wins: list[Win]


@dataclass(frozen=True)
class Achievements:
    boards: list[Board]
    digest: str  # of the options, map and inputs, however the file was saved

    @staticmethod
    def of_text(text: str) -> "Achievements":
        return _parsed(_achievements(text.encode(), b"recording"))


def _parsed(answer: bytes) -> Achievements:
    found = json.loads(answer)
    boards = [Board(board["settings"], board["is_timed"], board["is_resumed"],
                    [Win(**win) for win in board["wins"]]) for board in found["boards"]]
    return Achievements(boards, found["digest"])


def achievements_in(file: Path) -> Achievements | str:
    """Or why the game refuses the file."""
    try:
        return _parsed(_achievements(None, os.fsencode(file)))
    except Refused as error:
        return str(error).replace(str(file), file.name)
