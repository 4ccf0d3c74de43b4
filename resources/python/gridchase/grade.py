"""Plays a folder of programs as the cat or the chasers, and ranks them beside our strategies.

It is no sandbox: an entry can do whatever you can.
"""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

from gridchase.grading import arguments, report
from gridchase.grading.arguments import seed_number, whole_number
from gridchase.grading.journal import Journal
from gridchase.grading.match import Match
from gridchase.grading.players import OUR_NAMES, Player, Side, UsageError, entries_in, our_players
from gridchase.grading.process import Limits
from gridchase.grading.schedule import play_all

MOST_GAMES = 1_000_000


def seed_list(text: str) -> list[int]:
    seeds: list[int] = []
    for part in text.split(","):
        first, dash, last = part.strip().partition("-")
        stretch = range(seed_number(first), seed_number(last if dash else first) + 1)
        if not stretch or len(seeds) + len(stretch) > MOST_GAMES:
            raise argparse.ArgumentTypeError(f"must be like 1-20,35, and at most {MOST_GAMES:,}")
        seeds += stretch
    return list(dict.fromkeys(seeds))


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("gridchase-grade", description=__doc__)
    parser.add_argument("folder", type=Path, help="of entries: .py files with a function called "
                        "cat or chaser, executables, or folders with main.py or run")
    parser.add_argument("--as", dest="side", choices=[side.value for side in Side], required=True)
    parser.add_argument("--against", metavar="NAMES|FOLDER", help="auto, our cat; some of "
                        f"{','.join(OUR_NAMES[Side.CHASERS])}; or a folder of entries, which may "
                        f"be the same. By default auto or {arguments.USUAL_CHASERS}")
    parser.add_argument("--seeds", type=seed_list, default="1-20", metavar="LIST",
                        help="%(default)s by default")
    parser.add_argument("--map", nargs="+", action="extend", metavar="FILE", dest="maps",
                        help="every seed is played on each")
    parser.add_argument("--out", type=Path, default="grades", metavar="FOLDER",
                        help="for the results; %(default)s by default. Games that it has already "
                        "are not played again")
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count(), metavar="N",
                        help="games at a time; %(default)s by default")
    arguments.add_rules(parser)
    limits = parser.add_argument_group("limits, for one entry in one game")
    for name, unit, meaning in [("cpu", "SECONDS", "processor time"),
                                ("wall", "SECONDS", "time on the clock, in its own turns"),
                                ("memory", "MIB", "memory")]:
        limits.add_argument(f"--{name}", type=whole_number(1, 1_000_000), metavar=unit,
                            default=getattr(Limits, name),
                            help=meaning + "; %(default)s by default")
    return parser.parse_args()


def opponents_from(given: argparse.Namespace, side: Side) -> list[Player]:
    names = given.against or (arguments.USUAL_CHASERS if side is Side.CHASERS else "auto")
    if ours := our_players(side, names):
        return ours
    if not Path(names).is_dir():
        raise UsageError(f"--against takes a folder or {','.join(OUR_NAMES[side])}, not {names}")
    return entries_in(Path(names), given.out)


def matches_from(given: argparse.Namespace, side: Side) -> list[Match]:
    rules = arguments.rules_from(given, Limits(given.cpu, given.wall, given.memory))
    players = entries_in(given.folder, given.out) + [Player(name) for name in OUR_NAMES[side]]
    opponents, maps = opponents_from(given, side.other), list(dict.fromkeys(given.maps or [None]))
    if len(players) * len(opponents) * len(maps) * len(given.seeds) > MOST_GAMES:
        raise UsageError(f"that would be more than {MOST_GAMES:,} games")
    pairs = [(player, opponent) if side is Side.CAT else (opponent, player)
             for player in players for opponent in opponents
             if player != opponent]  # an entry's chasers could let its own cat win
    for name in maps:
        arguments.require_playable(Match(rules, *pairs[0], given.seeds[0], name))
    return [Match(rules, cat, chasers, seed, name)
            for cat, chasers in pairs for name in maps for seed in given.seeds]


def grade(matches: list[Match], journal: Journal, jobs: int) -> report.Played:
    left = [match for match in matches if not journal.has(match)]
    if len(left) < len(matches):
        print(f"{len(matches) - len(left)} of {len(matches)} games are in {journal.folder} already",
              file=sys.stderr)
    try:
        with closing(play_all([(m, journal.recording_of(m)) for m in left], jobs)) as results:
            for match, result in results:
                journal.add(match, result)
    except KeyboardInterrupt:
        print("\nInterrupted. The same command goes on from here.", file=sys.stderr)
        raise
    return [(match, journal.result_of(match)) for match in matches]


def main() -> int:
    given = parse()
    side = Side(given.side)
    matches = matches_from(given, side)
    with closing(Journal(given.out)) as journal:
        played = grade(matches, journal, given.jobs)
        standings = report.standings_rows(played, side)
        report.write_csv(given.out / "games.csv", report.game_rows(played))
        report.write_csv(given.out / "standings.csv", standings)
    print(report.aligned(standings))
    print(f"standings.csv, games.csv and the recordings are in {given.out}", file=sys.stderr)
    return 0


def command() -> None:
    arguments.run_command("gridchase-grade", main)


if __name__ == "__main__":
    command()
