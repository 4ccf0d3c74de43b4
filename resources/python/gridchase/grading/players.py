"""Who can play a side: a program, or one of the game's own."""

import hashlib
import os
import sys
from dataclasses import dataclass
from enum import Enum
from pathlib import Path


class Side(Enum):
    CAT = "cat"
    CHASERS = "chasers"

    @property
    def other(self) -> "Side":
        return Side.CHASERS if self is Side.CAT else Side.CAT


OUR_NAMES = {Side.CAT: ("auto",), Side.CHASERS: ("sight", "axis", "path", "ambush", "pack")}


class UsageError(Exception):
    """Worded for whoever typed the command."""


@dataclass(frozen=True)
class Player:
    name: str
    path: Path | None = None  # none for one of ours
    digest: str = ""  # changes when the program does

    @classmethod
    def at(cls, path: Path) -> "Player":
        # Not resolved: a link keeps its own name.
        path = Path(os.path.abspath(path))
        return cls(path.name + "/" * path.is_dir(), path, digest_of(path))

    def command(self, side: Side) -> tuple[list[str], Path]:
        """What starts it, and in which folder."""
        assert self.path
        file = self.path
        if file.is_dir():
            file = file / "run" if (file / "run").exists() else file / "main.py"
        if file.suffix.lower() != ".py" or not file.is_file():
            return [str(file)], file.parent
        function = "cat" if side is Side.CAT else "chaser"
        return [sys.executable, "-BP", "-m", "gridchase.entry", function, str(file)], file.parent


# Who plays the cat in the window, with the keys.
PERSON = Player("you")


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX")


def digest_of(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        parts = file.relative_to(path).parts
        if file.is_file() and os.access(file, os.R_OK) and not any(map(is_litter, parts)):
            digest.update(repr((parts, os.access(file, os.X_OK))).encode())
            with file.open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


def entries_in(folder: Path, results: Path) -> list[Player]:
    """Every file and folder in it, so that one that cannot be run is reported, not overlooked."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder")
    entries = [Player.at(path) for path in sorted(folder.iterdir())
               if not is_litter(path.name) and path.resolve() != results.resolve()]
    if not entries:
        raise UsageError(f"{folder} holds no entries")
    return entries


def our_players(side: Side, names: str) -> list[Player] | None:
    """None unless all of these names, with commas between, are ours."""
    wanted = dict.fromkeys(names.split(","))
    return [Player(name) for name in wanted] if set(wanted) <= set(OUR_NAMES[side]) else None
