"""Turns what a check has to show into a file, for the window or as a picture."""

import json
import subprocess
import tempfile
from pathlib import Path

from gridchase import native, picture
from gridchase.course.boards import game_on
from gridchase.course.trial import View
from gridchase.grading.players import UsageError

SEARCH_FORMAT = {"format": "gridchase-search", "version": 1}


def suffix_of(view: View) -> str:
    return ".search" if view.search else ".chase"


def contents(view: View, suffix: str) -> bytes:
    if suffix not in (".png", suffix_of(view)):
        raise UsageError(f"this can be saved as .png or as {suffix_of(view)}")
    if view.search and suffix != ".png":
        return json.dumps({**SEARCH_FORMAT, "rows": view.rows, **view.search}).encode()
    with game_on(view.rows, view.chaser, view.seed) as game:
        for command in view.commands:
            game.ask(command)
        if suffix != ".png":
            return game.recording_text().encode()
        # An animation's first frame is all that many viewers show, and that says least.
        return picture.png([picture.draw(game, picture.NUMBERED_CELL)])


def save(view: View, path: Path) -> None:
    path.write_bytes(contents(view, path.suffix.lower()))


def open_in_window(view: View) -> bool:
    """False if the game itself is not installed."""
    if not (program := native.find_program()):
        return False
    with tempfile.TemporaryDirectory() as folder:
        save(view, path := Path(folder, "yours" + suffix_of(view)))
        return subprocess.run([program, str(path)]).returncode == 0
