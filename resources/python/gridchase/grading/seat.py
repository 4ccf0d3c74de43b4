"""A program at one side of a game. It speaks the game's protocol, but only for that side."""

import json
from contextlib import suppress

from gridchase.board import Fields
from gridchase.game import Game, Refused
from gridchase.grading.players import Side
from gridchase.grading.program import Fault, Program

MOST_LINES_FOR_A_STEP = 100_000
LAST_WORDS_SECONDS = 0.2
COMPACT = json.JSONEncoder(separators=(",", ":"))

MOVES_OF = {Side.CAT: ("step", "line", "drop"), Side.CHASERS: ("chaser",)}
IMAGINED_MOVES = (*MOVES_OF[Side.CAT], *MOVES_OF[Side.CHASERS], "continue")
ASIDES = ("mark", "say", "help", "code", "search")
LOOKING_AHEAD = ("snapshot", "restore", "forget")


def quoted(command: str) -> str:
    longest = 60
    return repr(command[:longest] + "…" * (len(command) > longest))


class Seat:
    def __init__(self, side: Side, program: Program, game: Game, may_look_ahead: bool) -> None:
        self.side, self.program = side, program
        self._game, self._may_look_ahead = game, may_look_ahead
        self._told: Fields = {}
        self._is_brief = False
        self._passing: Fields = {}  # for its next line
        self._events: list[Fields] = []  # likewise
        self.steps = 0
        self._lines = 0  # since its last step
        self._snapshots: set[str] = set()
        self._real_game = 0  # our own snapshot, while it has any

    def hear(self, events: list[Fields]) -> None:
        self._events += events

    def _tell(self) -> None:
        """Writes its next state line, as the game would."""
        state, told = self._game.state, self._told
        line = {field: value for field, value in state.items()
                if told.get(field) is not value or not (self._is_brief or field == "walls")}
        if self._is_brief:
            line.update(dict.fromkeys(told.keys() - state.keys()))
        line.update(self._passing)
        self._told, self._passing = dict(state), {}
        self.program.write(COMPACT.encode(line).encode() + b"\n")

    def _begin_turn(self) -> None:
        self.program.begin_turn()
        self._passing["events"], self._events = self._events, []

    def take_turn(self) -> Fields:
        """Serves it until it has made a move, and gives the game's answer to that.

        Its own answer is the first line of its next turn.
        """
        self._begin_turn()
        while True:
            self._tell()
            command = self.program.read()
            self._lines += 1
            if self._lines > MOST_LINES_FOR_A_STEP:
                raise Fault(f"flood: {MOST_LINES_FOR_A_STEP:,} commands without a step")
            words = command.lower().split() or [""]
            if words == ["step", "auto"]:
                raise Fault("illegal: 'step auto' would let our cat play for it")
            if words[0] in MOVES_OF[self.side] and not self._snapshots:
                self.program.end_turn()
                return self._move(command, words[0])
            try:
                self._serve(command, words)
            except Refused as error:
                self._passing = {"error": str(error)}

    def _move(self, command: str, verb: str) -> Fields:
        is_step = verb in ("step", "chaser")
        try:
            answer = self._game.ask(command)
        except Refused as error:
            if is_step:
                raise Fault(f"illegal: {quoted(command)}: {error}") from None
            self._passing = {"error": str(error)}  # people too run out of planks
            return {}
        if is_step:
            self.steps, self._lines = self.steps + 1, 0
        return answer

    def _serve(self, command: str, words: list[str]) -> None:
        if words in (["brief", "on"], ["brief", "off"]):
            self._is_brief = words[1] == "on"
        elif words == ["state"]:
            self._told = {}
        elif words[0] in LOOKING_AHEAD and self._may_look_ahead:
            self._look_ahead(command, words)
        elif words[0] in ASIDES or words[0] in IMAGINED_MOVES and self._snapshots:
            self._passing = self._game.ask(command)
        else:
            raise Fault(f"illegal: {quoted(command)} is not allowed for the {self.side.value}")

    def _look_ahead(self, command: str, words: list[str]) -> None:
        """While it keeps a snapshot it plays both sides, so none of that may last."""
        game = self._game
        if words == ["snapshot"]:
            if not self._snapshots:
                self._real_game = game.snapshot()
            self._passing = game.ask(command)
            self._snapshots.add(str(self._passing["snapshot"]))
            return
        if len(words) != 2 or words[1] not in self._snapshots:
            raise Refused("There is no such snapshot")
        game.ask(command)
        if words[0] == "forget":
            self._snapshots.remove(words[1])
            if not self._snapshots:
                self._come_back()

    def _come_back(self) -> None:
        self._game.restore(self._real_game)
        self._game.forget(self._real_game)

    def say_goodbye(self) -> None:
        """The last state, and a moment in which to end by itself."""
        self._begin_turn()
        with suppress(Fault):
            if not self._game.is_on:
                self._tell()
        self.program.stop(grace=LAST_WORDS_SECONDS)

    def leave(self) -> None:
        """After a fault, so that the recording ends with what really happened."""
        if self._snapshots:
            self._come_back()
