"""Runs a `cat` or `chaser` function as a program: python -m gridchase.entry NAME FILE"""

import importlib.util
import os
import random
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from typing import Any

from gridchase.game import Game, GameEnded


def load_function(path: str, name: str) -> Callable[..., Any]:
    loader = SourceFileLoader("__entry__", path)
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, os.path.dirname(path))  # for its own modules
    loader.exec_module(module)
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        sys.exit(f"{os.path.basename(path)} has no function called {name}")
    return function


def print_own_traceback(error: BaseException) -> None:
    """Without the lines of this kit, which would bury those that matter."""
    import traceback  # not sooner, since an entry is started for each game

    report = traceback.TracebackException.from_exception(error)
    kit = os.path.dirname(__file__)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith((kit, "<"))]
    report.print()


def serve(game: Game, name: str, decide: Callable[..., Any]) -> None:
    while game.is_on:
        choice = decide(game) if name == "cat" else decide(game, game.awaited)
        for snapshot in list(game.snapshots):
            game.forget(snapshot)  # or the move would be only imagined
        if name != "cat":
            game.steer(choice)
        elif game.is_on:  # a plank takes a turn, which may have been the last
            game.step(choice)


def main(name: str, path: str) -> None:
    # The protocol gets the real streams, so that print() is free for the author.
    answers, commands = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        game = Game(answers, commands)
        random.seed(game["seed"])  # so that a game can be played again
        serve(game, name, load_function(path, name))
    except GameEnded:
        return
    except Exception as error:
        print_own_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
