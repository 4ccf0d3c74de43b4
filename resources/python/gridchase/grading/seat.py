"""A program at one side of a game. It speaks the game's protocol, but only for that side."""

import json
import math
from contextlib import suppress

from gridchase.board import Fields
from gridchase.errors import Refused
from gridchase.game import Game
from gridchase.grading.players import Side
from gridchase.grading.process import MEBIBYTE
from gridchase.grading.program import Fault, Program
from gridchase.look_ahead import ASIDES, CAT_MOVES, CHASER_MOVES, NOTES, LookAhead

MOST_LINES_FOR_A_STEP = 100_000  # apart from those with which it looks ahead
LAST_WORDS_SECONDS = 0.2
# A recording must keep room for the moves.
RECORDED_NOTE_BYTES = 8 * MEBIBYTE
LEAST_BYTES_OF_A_NOTE = 64  # since it holds only so many lines, too
COMPACT = json.JSONEncoder(separators=(",", ":"))

MOVES_OF = {Side.CAT: CAT_MOVES, Side.CHASERS: CHASER_MOVES}


def quoted(command: str) -> str:
    longest = 60
    return repr(command[:longest] + "…" * (len(command) > longest))


class Seat:
    def __init__(self, side: Side, program: Program, game: Game, may_look_ahead: bool,
                 is_recorded: bool) -> None:
        self.side, self.program = side, program
        self._game, self._may_look_ahead = game, may_look_ahead
        self._told: Fields = {}
        self._is_brief = False
        self._passing: Fields = {}  # for its next line
        self._events: list[Fields] = []  # likewise
        self.steps = 0
        self._lines = 0  # since its last step
        self._look_ahead = LookAhead(game.copy)
        self._room_for_notes = RECORDED_NOTE_BYTES if is_recorded else math.inf

    def hear(self, events: list[Fields]) -> None:
        self._events += events

    def _tell(self) -> None:
        """Writes its next state line, as the game would."""
        state, told = (self._look_ahead.imagined or self._game).state, self._told
        line = {field: value for field, value in state.items()
                if told.get(field) is not value or not (self._is_brief or field == "walls")}
        if self._is_brief:
            line.update(dict.fromkeys(told.keys() - state.keys()))
        line.update(self._passing)
        self._told, self._passing = dict(state), {}
        self.program.write(COMPACT.encode(line).encode() + b"\n")

    def _begin_turn(self) -> None:
        self.program.begin_turn()
        self._look_ahead.expire()
        self._passing["events"], self._events = self._events, []

    def take_turn(self) -> Fields:
        """Serves it until it has made a move, and gives the game's answer to that.

        Its own answer is the first line of its next turn.
        """
        self._begin_turn()
        while True:
            self._tell()
            command = self.program.read()
            words = command.lower().split() or [""]
            is_imagined = self._look_ahead.takes(words)
            self._lines += not is_imagined
            if self._lines > MOST_LINES_FOR_A_STEP:
                raise self.program.stuck(
                    f"flood: {MOST_LINES_FOR_A_STEP:,} commands without a step")
            if words == ["step", "auto"]:
                raise Fault("illegal: 'step auto' would let our cat play for it")
            if words[0] in MOVES_OF[self.side] and not is_imagined:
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
        elif not self._may_look_ahead and (self._look_ahead.takes(words) or words == ["copy"]):
            raise Fault("illegal: it looks ahead, which --no-look-ahead forbids")
        elif self._look_ahead.takes(words):
            self._passing = self._look_ahead.ask(command, words)
        elif words[0] in NOTES:
            self._take_note(command)
        elif words[0] in ASIDES:
            self._passing = self._game.ask(command)
        else:
            raise self._forbidden(command)

    def _take_note(self, command: str) -> None:
        if self._room_for_notes <= 0:
            return
        self._room_for_notes -= max(LEAST_BYTES_OF_A_NOTE, len(command.encode()))
        if self._room_for_notes > 0:
            self._passing = self._game.ask(command)
        else:
            self._game.ask("mark off")
            self._game.say("The recording has no room for more marks and captions")

    def _forbidden(self, command: str) -> Fault:
        # Some runtimes write to standard output why they cannot go on.
        process = self.program.process
        if process.ends_within(LAST_WORDS_SECONDS) and process.status:
            return Fault(f"crash: it wrote {quoted(command)}, and ended")
        return Fault(f"illegal: {quoted(command)} is not allowed for the {self.side.value}")

    def say_goodbye(self) -> None:
        """The last state, and a moment in which to end by itself."""
        self._begin_turn()
        with suppress(Fault):
            if not self._game.is_on:
                self._tell()
        self.program.process.stop(grace=LAST_WORDS_SECONDS)
