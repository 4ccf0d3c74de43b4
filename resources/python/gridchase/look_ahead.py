"""Snapshots for one side of a game. They are of a copy, so the game that counts is not touched."""

from collections.abc import Callable

from gridchase.board import Fields
from gridchase.errors import Refused
from gridchase.game import Game

CAT_MOVES = ("step", "line", "drop", "call")
CHASER_MOVES = ("chaser",)
NOTES = ("mark", "value", "say")
ASIDES = (*NOTES, "help", "code", "search", "copy")
IMAGINED_COMMANDS = {*CAT_MOVES, *CHASER_MOVES, "continue", "pick", *ASIDES, "state", "brief"}
SNAPSHOT_COMMANDS = ("snapshot", "restore", "forget")


class LookAhead:
    def __init__(self, make_copy: Callable[[], Game]) -> None:
        self._make_copy = make_copy
        self._copy: Game | None = None
        self._real_game = 0  # a snapshot of the copy as it was made
        self._held: set[str] = set()

    @property
    def imagined(self) -> Game | None:
        """The copy, while any snapshot is held."""
        return self._copy if self._held else None

    def expire(self) -> None:
        """The real game is going on, so the next snapshot needs a new copy."""
        if not self._held:
            self._copy = None

    def takes(self, words: list[str]) -> bool:
        if words[0] in SNAPSHOT_COMMANDS:
            return True
        return bool(self._held) and words[0] in IMAGINED_COMMANDS and words != ["step", "auto"]

    def ask(self, command: str, words: list[str]) -> Fields:
        names_one = words[0] in SNAPSHOT_COMMANDS and words != ["snapshot"]
        if names_one and (len(words) != 2 or words[1] not in self._held):
            raise Refused("There is no such snapshot")
        if not self._copy:
            self._copy = self._make_copy()
            self._real_game = self._copy.snapshot()
        answer = self._copy.ask(command)
        if words == ["snapshot"]:
            self._held.add(str(answer["snapshot"]))
        elif words[0] == "forget":
            self._held.remove(words[1])
            if not self._held:
                self._copy.restore(self._real_game)
        return answer
