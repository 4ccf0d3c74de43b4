"""Plays a folder of programs as the cat or the chasers, and ranks them beside our strategies.

It is no sandbox: an entry can do whatever you can.
"""

import argparse
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from gridchase.grading import arguments, ladder, report
from gridchase.grading.arguments import seed_number, whole_number
from gridchase.grading.download import Download, submissions_in
from gridchase.grading.entries import entries_in
from gridchase.grading.journal import Journal
from gridchase.grading.match import Match, Rules
from gridchase.grading.players import (LADDERS, OPPONENT_NAMES, OUR_NAMES, Player, Side, UsageError,
                                       our_players)
from gridchase.grading.process import Limits
from gridchase.grading.schedule import play_all
from gridchase.grading.standings import Played, standings_of

MOST_GAMES = 1_000_000
LADDER_SEEDS, OTHER_SEEDS = "1-10", "1-20"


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
                        "cat or chaser, executables, or folders or zips with one of those. Or a "
                        "download from Moodle or Canvas. It may be a .zip")
    parser.add_argument("--as", dest="side", choices=[side.value for side in Side], required=True)
    parser.add_argument("--against", metavar="NAMES|FOLDER", help="some of our cats, "
                        f"{', '.join(OPPONENT_NAMES[Side.CAT])}; some of our chasers, "
                        f"{', '.join(OPPONENT_NAMES[Side.CHASERS])}; or a folder of entries, which "
                        "may be the same. By default a ladder of five, from weak to strong")
    parser.add_argument("--seeds", type=seed_list, metavar="LIST",
                        help=f"{LADDER_SEEDS} by default, or {OTHER_SEEDS} with --against")
    parser.add_argument("--dry-run", action="store_true",
                        help="list the entries and what would be started, and play nothing")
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


def read(folder: Path, results: Path, downloads: ExitStack) -> Download:
    download = downloads.enter_context(submissions_in(folder, results))
    report.tell_of_skipped(download.skipped)
    if not download.submissions:
        raise UsageError(f"{folder} holds no entries")
    return download


def ladder_of(side: Side, rules: Rules, maps: list[str | None]) -> list[Player]:
    """Without the rungs that would be no different on these boards, or would leave them."""
    def counts(name: str) -> list[int]:
        found = []
        for board in maps:
            with Match(rules, Player("auto"), Player(name), 1, board).start() as game:
                found.append(len(game.chasers))
        return found

    names = LADDERS[side]
    if side is Side.CAT:
        if any(maps) or rules.options["mode"] != arguments.USUAL_OPTIONS["mode"]:
            names = tuple(name for name in names if not ladder.CATS[name].own_map)
    else:
        usual = counts(arguments.USUAL_CHASERS)
        if not any(usual):
            names = (arguments.USUAL_CHASERS,)
        elif counts(names[0]) == usual:
            names = tuple(name for name in names if name in OUR_NAMES[side])
    return [Player(name) for name in names]


def matches_from(given: argparse.Namespace, side: Side, downloads: ExitStack) -> list[Match]:
    rules = arguments.rules_from(given, Limits(given.cpu, given.wall, given.memory))
    maps = list(dict.fromkeys(given.maps or [None]))
    seeds = given.seeds or seed_list(OTHER_SEEDS if given.against else LADDER_SEEDS)
    download, is_own_class = read(given.folder, given.out, downloads), False
    players = entries_in(download, side) + [Player(name) for name in OUR_NAMES[side]]
    if not given.against:
        opponents = ladder_of(side.other, rules, maps)
    elif ours := our_players(side.other, given.against):
        opponents = ours
    elif os.path.exists(given.against):
        is_own_class = os.path.samefile(given.against, given.folder)
        others = download if is_own_class else read(Path(given.against), given.out, downloads)
        opponents = entries_in(others, side.other)
    else:
        raise UsageError(f"--against takes a folder or {','.join(OPPONENT_NAMES[side.other])}, "
                         f"not {given.against}")
    if len(players) * len(opponents) * len(maps) * len(seeds) > MOST_GAMES:
        raise UsageError(f"that would be more than {MOST_GAMES:,} games")
    # An entry's chasers could let its own cat win.
    pairs = [(player, opponent) if side is Side.CAT else (opponent, player)
             for player in players for opponent in opponents
             if not (is_own_class and player.author == opponent.author)]
    # A map can forbid the game's own cat.
    trial = next((pair for pair in pairs if pair == (Player("auto"), players[0])), pairs[0])
    for name in maps:
        arguments.require_playable(Match(rules, *trial, seeds[0], name))
    return [Match(rules, cat, chasers, seed, name)
            for cat, chasers in pairs for name in maps for seed in seeds]


def players_in(matches: list[Match], side: Side) -> list[Player]:
    return list(dict.fromkeys(match.player(side) for match in matches))


def grade(matches: list[Match], journal: Journal, jobs: int) -> Played:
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
    with ExitStack() as resources:
        matches = matches_from(given, side, resources)
        opponents = players_in(matches, side.other)
        entries = [player for player in players_in(matches, side) if player.path]
        if given.dry_run:
            print(report.entries_table(entries, side))
            names = ", ".join(map(report.label, opponents))
            print(report.printable(f"That would be {len(matches):,} games, against {names}"))
            return 0
        played = grade(matches, resources.enter_context(closing(Journal(given.out))), given.jobs)
        standings = standings_of(played, side)
        rungs = [] if len(opponents) == 1 or opponents[0].path else opponents
        report.write_csv(given.out / "games.csv", report.game_rows(played))
        report.write_csv(given.out / "standings.csv", report.standings_rows(standings, side, rungs))
    print(report.standings_table(standings, side, rungs), flush=True)
    report.tell_of_notes(entries)
    print(f"standings.csv, games.csv and the recordings are in {given.out}", file=sys.stderr)
    return 0


def command() -> None:
    arguments.run_command("gridchase-grade", main)


if __name__ == "__main__":
    command()
