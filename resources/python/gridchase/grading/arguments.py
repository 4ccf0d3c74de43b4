"""What the command lines of the kit share."""

import argparse
import io
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from gridchase.errors import GameEnded, Refused
from gridchase.grading.match import Match, Rules
from gridchase.grading.players import UsageError
from gridchase.grading.process import Limits

# Games are short there, and the cat has one life.
USUAL_OPTIONS = {"mode": "ghost", "level": "5"}
GAME_OPTIONS = ("mode", "level", "rats", "size", "planks", "goal", "tier")
USUAL_CHASERS = "path"
BAD_INPUT_STATUS = 2
INTERRUPTED_STATUS = 130


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(high)) and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {low} to {high}, not {text!r}")
        return int(text)
    return parse


seed_number = whole_number(0, 2**32 - 1)


def add_rules(parser: argparse.ArgumentParser) -> None:
    game = parser.add_argument_group("the game; see gridchase --help")
    for name in GAME_OPTIONS:
        usual = USUAL_OPTIONS.get(name)
        game.add_argument(f"--{name}", default=usual, help=usual and f"{usual} by default")
    game.add_argument("--pack", type=whole_number(0, 100), default=Rules.pack, metavar="N",
                      help="how many chasers, unless a map places them; %(default)s by default")
    game.add_argument("--steps", type=whole_number(1, 100_000), default=Rules.steps, metavar="N",
                      help="of the cat, after which nobody has won; %(default)s by default")
    game.add_argument("--no-look-ahead", action="store_true", help="forbid snapshots")


def rules_from(given: argparse.Namespace, limits: Limits | None) -> Rules:
    options = {name: value for name in GAME_OPTIONS if (value := getattr(given, name))}
    return Rules(options, given.pack, given.steps, not given.no_look_ahead, limits)


def require_playable(match: Match) -> None:
    """Finds a bad option or map before it can be held against anyone."""
    with match.start() as game:
        if game["mode"] == "lines":
            raise UsageError("Lines is the editor, not a game")
        if match.chasers.path and not game.chasers:
            raise UsageError(f"there are no chasers to play in {game['mode']}")
        if not match.cat.path and match.cat.name == "auto":
            game.step("auto")  # a map can forbid it
        if game.notice:
            print(game.notice, file=sys.stderr)


def stop_on_signals() -> None:
    """As Ctrl+C does. `timeout` sends two, and the second must not break the tidying up."""
    def stop(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    numbers = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")
               and signal.getsignal(number) is not signal.SIG_IGN]  # as under nohup
    for number in numbers:
        signal.signal(number, stop)


def run_command(name: str, main: Callable[[], int]) -> NoReturn:
    stop_on_signals()
    if sys.platform == "win32":  # whose code page for pipes and files lacks most letters
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(main())
    except (UsageError, GameEnded, Refused, OSError) as error:
        print(f"{name}: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT_STATUS)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED_STATUS)
