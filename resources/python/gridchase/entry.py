"""Runs a `cat` or `chaser` function as a program: python -m gridchase.entry NAME FILE"""

import os
import sys
from collections.abc import Callable
from typing import Any

from gridchase.board import Fields
from gridchase.errors import GameEnded, Refused
from gridchase.game import Game
from gridchase.loading import load_function, print_own_traceback, seed_generators
from gridchase.look_ahead import ASIDES, LookAhead

if sys.platform == "win32":
    from gridchase.entry_windows import inherited, report_lines
else:
    from gridchase.entry_unix import inherited, report_lines

# The referee names descriptors in these variables, or on Windows handles.
STACK_VARIABLE = "GRIDCHASE_STACK_FD"  # where it wants to hear which line is running
INPUT_VARIABLE = "GRIDCHASE_INPUT_FD"  # its own standard input, for breakpoint() and input()


class RefereeLeft(GameEnded):
    """Unlike the end of a game that the entry has started itself, this is no mistake."""


class EntryGame(Game):
    """The referee's game. It looks ahead on a copy in this process."""

    def __init__(self) -> None:
        # The protocol gets the real streams, so that print() is free for the author.
        super().__init__(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
        self._look_ahead = LookAhead(self.copy)
        self._real_state = self.state

    def ask(self, command: str) -> Fields:
        words = command.lower().split() or [""]
        if self._look_ahead.takes(words):
            try:
                return self._look_ahead.ask(command, words)
            finally:
                imagined = self._look_ahead.imagined
                self.state = imagined.state if imagined else self._real_state
        if words[0] not in ASIDES:
            self._look_ahead.expire()
        return super().ask(command)

    def _exchange(self, command: str) -> Fields:
        try:
            return super()._exchange(command)
        except GameEnded as error:
            raise RefereeLeft(*error.args) from None


def choice_of(game: Game, name: str, decide: Callable[..., Any]) -> Any:
    choice = decide(game) if name == "cat" else decide(game, game.awaited)
    for snapshot in list(game.snapshots):
        game.forget(snapshot)  # or the move would be only imagined
    if choice is None and game.is_on:
        raise Refused(f"{name}() gave None, which is no move. Does every path end in a return?")
    return choice


def serve(game: Game, name: str, decide: Callable[..., Any]) -> None:
    while game.is_on:
        choice = choice_of(game, name, decide)
        if name != "cat":
            game.steer(choice)
        elif game.is_on:  # a plank takes a turn, which may have been the last
            game.step(choice)


def report_lines_to_referee() -> None:
    if stack := os.environ.pop(STACK_VARIABLE, None):
        report_lines(inherited(stack))


def main(name: str, path: str) -> None:
    report_lines_to_referee()
    try:
        game = EntryGame()
        typed = os.environ.pop(INPUT_VARIABLE, None)
        os.dup2(inherited(typed) if typed else os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        seed_generators(game["seed"])  # so that a game can be played again
        serve(game, name, load_function(path, name))
    except RefereeLeft:
        return
    except Exception as error:
        print_own_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
