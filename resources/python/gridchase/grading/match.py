"""One game between a cat and the chasers: one level, with all its lives."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from gridchase.board import Fields
from gridchase.game import Game
from gridchase.grading import ladder
from gridchase.grading.players import PERSON, Player, Side, command_for
from gridchase.grading.private_copy import private_copy
from gridchase.grading.process import Limits
from gridchase.grading.program import Fault, Program
from gridchase.grading.seat import Seat

PERSON_WAIT_MS = 1000


@dataclass(frozen=True)
class Rules:
    """What all games of a class share."""

    options: dict[str, str]  # of the game
    pack: int = 3  # how many chasers, unless a map places them
    steps: int = 1000  # of the cat, after which nobody has won
    may_look_ahead: bool = True
    limits: Limits | None = Limits()


@dataclass(frozen=True)
class Match:
    rules: Rules
    cat: Player
    chasers: Player
    seed: int
    map: str | None = None
    is_awaited: bool = False  # by its author, who is told where a long turn is spent

    def player(self, side: Side) -> Player:
        return self.cat if side is Side.CAT else self.chasers

    @property
    def our_cat(self) -> type[ladder.Cat]:
        """It moves only if no program or person plays the cat."""
        return ladder.CATS["auto" if self.cat.path or self.cat == PERSON else self.cat.name]

    def start(self, recording: Path | None = None, watch: bool = False) -> Game:
        name = "remote" if self.chasers.path else self.chasers.name
        names = [name] * self.rules.pack
        if name in ladder.LONE_CHASERS:
            names = [ladder.LONE_CHASERS[name]] * min(1, self.rules.pack)
        return Game.start(watch, **self.rules.options, seed=self.seed,
                          map=self.map or self.our_cat.own_map,
                          chaser=",".join(names) or "none", record=recording)


class Ending(str, Enum):
    CAT_WON = "cat won"
    CHASERS_WON = "chasers won"  # or the clock, or the rats
    OUT_OF_STEPS = "out of steps"
    CAT_FAILED = "cat failed"
    CHASERS_FAILED = "chasers failed"


WIN_OF = {Side.CAT: Ending.CAT_WON, Side.CHASERS: Ending.CHASERS_WON}
FAILURE_OF = {Side.CAT: Ending.CAT_FAILED, Side.CHASERS: Ending.CHASERS_FAILED}


@dataclass
class Result:
    ending: Ending = Ending.OUT_OF_STEPS
    reason: str = ""  # of a failure
    score: int = 0
    steps: int = 0
    cpu_seconds: dict[str, float] = field(default_factory=dict)  # by side
    log: str = ""  # of the program that failed
    was_changed: bool = False  # by someone at the window


class Referee:
    def __init__(self, match: Match, game: Game, is_recorded: bool,
                 on_turn: Callable[[Side], None] = lambda side: None) -> None:
        self._match, self._game = match, game
        self._is_recorded, self._on_turn = is_recorded, on_turn
        self._seats: dict[Side, Seat] = {}
        self._programs = ExitStack()
        self._to_move = Side.CAT
        self._seated_for = self._board()
        self.result = Result()

    def play(self) -> Result:
        """With a person as the cat, it goes on until the window is closed."""
        with self._programs:
            try:
                self._seat_programs()
                while self._advance():
                    pass
                self._conclude()
            except Fault as fault:
                self.result.ending, self.result.reason = FAILURE_OF[self._to_move], str(fault)
                self._game.say(fault)
        self.result.score = self._game.score
        for side, seat in self._seats.items():
            self.result.cpu_seconds[side.value] = seat.program.process.cpu_seconds
            if self.result.ending is FAILURE_OF[side]:
                self.result.log = seat.program.process.log
        return self.result

    def _board(self) -> tuple[int, int]:
        return self._game["seed"], self._game["level"]

    def _seat_programs(self) -> None:
        rules = self._match.rules
        self._programs.close()
        self._seated_for = self._board()
        self._our_cat = self._match.our_cat(self._game)
        for side in Side:
            player = self._match.player(side)
            if entry := player.path:
                self._give_turn(side)
                if player.problem:
                    raise Fault(f"cannot be started: {player.problem}")
                if rules.limits:
                    entry = self._programs.enter_context(private_copy(entry))
                program = Program(*command_for(entry / player.main, side), rules.limits,
                                  self._match.is_awaited)
                self._programs.callback(program.process.stop)
                self._seats[side] = Seat(side, program, self._game, rules.may_look_ahead,
                                         self._is_recorded)

    def _advance(self) -> bool:
        game = self._game
        if game.awaited is not None:
            answer = self._ask(Side.CHASERS)
        elif self._match.cat == PERSON:
            answer = game.ask(f"wait {PERSON_WAIT_MS}")
        elif game.status == "caught":
            answer = game.ask("continue")
        elif not game.is_on or self.result.steps >= min(self._match.rules.steps,
                                                        self._our_cat.most_steps):
            return False
        elif Side.CAT in self._seats:
            answer = self._ask(Side.CAT)
            self.result.steps = self._seats[Side.CAT].steps
        else:
            answer = game.ask(f"step {self._our_cat.move()}")
            self.result.steps += 1
        for seat in self._seats.values():
            seat.hear(answer.get("events", []))
        if "notice" in answer or self._seated_for != self._board():
            self._seat_programs()  # the player has changed the game, and their plans are stale
            self.result.was_changed = True
        return True

    def _give_turn(self, side: Side) -> None:
        self._to_move = side
        self._on_turn(side)

    def _ask(self, side: Side) -> Fields:
        self._give_turn(side)
        return self._seats[side].take_turn()

    def _conclude(self) -> None:
        endings = {"won": Ending.CAT_WON, "over": Ending.CHASERS_WON}
        self.result.ending = endings.get(self._game.status, Ending.OUT_OF_STEPS)
        for seat in self._seats.values():
            seat.say_goodbye()


def play(match: Match, recording: Path | None, on_turn: Callable[[Side], None]) -> Result:
    with match.start() as game:
        result = Referee(match, game, recording is not None, on_turn).play()
        if recording:
            recording.write_bytes(game.recording_text().encode())
    return result
