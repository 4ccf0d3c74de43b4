"""Plays one game with a cat or a chaser of your own, and can show it."""

import argparse
import re
from pathlib import Path

from gridchase.errors import GameEnded
from gridchase.grading import arguments
from gridchase.grading.match import Match, Referee, Result
from gridchase.grading.players import OPPONENT_NAMES, PERSON, Player, Side, UsageError, our_players


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("gridchase-run", description=__doc__)
    parser.add_argument("program", type=Path, help="a .py file with a function called cat or "
                        "chaser, an executable, or a folder with main.py or run")
    parser.add_argument("--as", dest="side", choices=[side.value for side in Side],
                        help="by default the cat, unless a .py file has only a chaser")
    parser.add_argument("--against", metavar="NAME|PROGRAM", help="one of our cats, "
                        f"{', '.join(OPPONENT_NAMES[Side.CAT])}; one of our chasers, "
                        f"{', '.join(OPPONENT_NAMES[Side.CHASERS])}; or a program. By default auto "
                        f"or {arguments.USUAL_CHASERS}")
    window = parser.add_mutually_exclusive_group()
    window.add_argument("--watch", action="store_true", help="show the game in the window")
    window.add_argument("--play", action="store_true", help="play the cat against your chasers")
    parser.add_argument("--seed", type=arguments.seed_number, default=1, metavar="N",
                        help="%(default)s by default")
    parser.add_argument("--map", metavar="FILE")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a recording")
    arguments.add_rules(parser)
    return parser.parse_args()


def side_of(given: argparse.Namespace) -> Side:
    if given.side or given.play:
        return Side(given.side or Side.CHASERS.value)
    source = given.program / "main.py" if given.program.is_dir() else given.program
    is_python = source.suffix == ".py" and source.is_file()
    functions = re.findall(rb"^def (cat|chaser)\b", source.read_bytes() if is_python else b"", re.M)
    return Side.CHASERS if set(functions) == {b"chaser"} else Side.CAT


def program_at(path: Path) -> Player:
    if not path.exists():
        raise UsageError(f"there is no program called {path}")
    return Player.at(path)


def match_from(given: argparse.Namespace) -> Match:
    side = side_of(given)
    if given.play and (side is Side.CAT or given.against):
        raise UsageError("with --play you are the cat, and the program plays the chasers")
    name = given.against or (arguments.USUAL_CHASERS if side is Side.CAT else "auto")
    is_ours = our_players(side.other, name) == [Player(name)]
    other = Player(name) if is_ours else program_at(Path(name))
    players = {side: program_at(given.program), side.other: PERSON if given.play else other}
    return Match(arguments.rules_from(given, limits=None), players[Side.CAT],
                 players[Side.CHASERS], given.seed, given.map, is_awaited=True)


def summary_of(result: Result) -> str:
    lines = [f"{result.ending.value.capitalize()} after {result.steps} steps, with a score of "
             f"{result.score}. {result.reason}".strip()]
    if result.was_changed:
        lines.append("The game was changed in the window, where the programs were started anew.")
    lines += [f"Processor time of the {side}: {seconds:.1f} s"
              for side, seconds in result.cpu_seconds.items()]
    return "\n".join(lines)


def main() -> int:
    given = parse()
    match = match_from(given)
    arguments.require_playable(match)
    if given.record and given.record.resolve() == given.program.resolve():
        raise UsageError(f"--record would replace {given.program}")
    with match.start(given.record, watch=given.watch or given.play) as game:
        try:
            result = Referee(match, game, is_recorded=given.record is not None).play()
        except GameEnded:
            if given.watch or given.play:
                return 0  # the window has been closed
            raise
        print(summary_of(result), flush=True)
    return 1 if result.reason else 0


def command() -> None:
    arguments.run_command("gridchase-run", main)


if __name__ == "__main__":
    command()
