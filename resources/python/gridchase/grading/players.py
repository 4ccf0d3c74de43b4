"""Who can play a side: a program, or one of the game's own."""

import hashlib
import os
import sys
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from gridchase import native
from gridchase.grading import ladder
from gridchase.grading.system import RUN_NAMES

# The working directory is left out of the path, so that no file of the entry's can replace a module
# that the kit needs.
START_ENTRY = ("import sys; sys.path[:] = filter(None, sys.path); "
               "from gridchase.entry import main; main(*sys.argv[1:])")
BLOCK_BYTES = 1 << 20


class Side(Enum):
    CAT = "cat"
    CHASERS = "chasers"

    @property
    def other(self) -> "Side":
        return Side.CHASERS if self is Side.CAT else Side.CAT

    @property
    def function(self) -> str:
        """That a Python entry has for it."""
        return "cat" if self is Side.CAT else "chaser"


OUR_NAMES = {Side.CAT: ("auto",), Side.CHASERS: tuple(native.strategies().decode().split())}
LADDERS = {Side.CAT: tuple(ladder.CATS), Side.CHASERS: ladder.CHASERS}
OPPONENT_NAMES = {side: tuple(dict.fromkeys(OUR_NAMES[side] + LADDERS[side])) for side in Side}


class UsageError(Exception):
    """Worded for whoever typed the command."""


@dataclass(frozen=True)
class Player:
    name: str
    path: Path | None = None  # none for one of ours
    digest: str = ""  # changes when the program does
    main: str = ""  # the file to start in its folder, unless that is main.py or run
    problem: str = ""  # why it cannot be started
    note: str = ""  # what the teacher should look at, though it can
    author: str = ""  # the same for the cat and the chasers of one submission
    # These come from Moodle or Canvas.
    student: str = ""
    id: str = ""
    is_late: bool = False

    @classmethod
    def at(cls, path: Path) -> "Player":
        # Not resolved: a link keeps its own name.
        path = Path(os.path.abspath(path))
        return cls(path.name + "/" * os.path.isdir(path), path, digest_of(path))


def command_for(entry: Path, side: Side) -> tuple[list[str], Path]:
    """What starts it, and in which folder."""
    file = entry
    if os.path.isdir(entry):
        file = next((entry / name for name in RUN_NAMES if os.path.exists(entry / name)),
                    entry / "main.py")
    if file.suffix.lower() != ".py" or not os.path.isfile(file):
        return [str(file)], file.parent
    return [sys.executable, "-B", "-c", START_ENTRY, side.function, str(file)], file.parent


# Who plays the cat in the window, with the keys.
PERSON = Player("you")


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX")


def digest_of_file(file: Path) -> bytes:
    digest = hashlib.sha256()
    with file.open("rb") as content:
        while block := content.read(BLOCK_BYTES):
            digest.update(block)
    return digest.digest()


def digest_of(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if os.path.isdir(path) else [path]:
        parts = file.relative_to(path).parts
        if os.path.isfile(file) and os.access(file, os.R_OK) and not any(map(is_litter, parts)):
            digest.update(repr((parts, os.access(file, os.X_OK))).encode())
            digest.update(digest_of_file(file))
    return digest.hexdigest()


def our_players(side: Side, names: str) -> list[Player] | None:
    """None unless all of these names, with commas between, are ours.

    A file or folder comes before an opponent that only the ladder has.
    """
    wanted = dict.fromkeys(names.split(","))
    known = OUR_NAMES if os.path.exists(names) else OPPONENT_NAMES
    return [Player(name) for name in wanted] if set(wanted) <= set(known[side]) else None
