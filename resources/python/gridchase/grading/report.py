"""The table of games and the standings, for a spreadsheet and for the terminal."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridchase.grading.journal import recording_name
from gridchase.grading.match import FAILURE_OF, WIN_OF, Match, Result
from gridchase.grading.players import Player, Side

Row = Sequence[str | float]
Played = list[tuple[Match, Result]]

LONGEST_REASON = 200
# What a spreadsheet would take for a truth value or a date, though it begins with a letter.
LOOKS_LIKE_A_VALUE = re.compile(r"true|false|[a-z]{3,9}[-./ ]?\d+", re.IGNORECASE)


@dataclass
class Standing:
    player: Player
    games: int = 0
    wins: int = 0
    total: int = 0  # of the figure that breaks ties
    failures: Counter[str] = field(default_factory=Counter)  # by reason

    @property
    def mean(self) -> float:
        return self.total / max(1, self.games)

    def count(self, side: Side, match: Match, result: Result) -> None:
        """Failing never pays: such a cat scores 0, and such chasers have taken every step."""
        if result.ending is FAILURE_OF[side.other]:
            return  # which says nothing about this player
        has_won, has_failed = result.ending is WIN_OF[side], result.ending is FAILURE_OF[side]
        self.games += 1
        self.wins += has_won
        if has_failed:
            self.failures[result.reason[:LONGEST_REASON]] += 1
        if side is Side.CAT:
            self.total += 0 if has_failed else result.score
        else:
            self.total += result.steps if has_won else match.rules.steps

    def merit(self, side: Side) -> tuple[float, float, int]:
        return (self.wins / max(1, self.games), self.mean if side is Side.CAT else -self.mean,
                -self.failures.total())


def standings_of(played: Played, side: Side) -> list[Standing]:
    table: dict[Player, Standing] = {}
    for match, result in played:
        player = match.player(side)
        table.setdefault(player, Standing(player)).count(side, match, result)
    return sorted(table.values(), key=lambda standing: standing.merit(side), reverse=True)


def label(player: Player) -> str:
    return player.name if player.path else f"{player.name} (ours)"


def standings_rows(played: Played, side: Side) -> list[Row]:
    tie_break = "mean score" if side is Side.CAT else "mean steps"
    rows: list[Row] = [["rank", "entry", "games", "wins", tie_break, "failures", "usual reason"]]
    standings = standings_of(played, side)
    merits = [standing.merit(side) for standing in standings]
    for standing, merit in zip(standings, merits):
        reasons = [reason for reason, _ in standing.failures.most_common(1)]
        rows.append([merits.index(merit) + 1, label(standing.player), standing.games, standing.wins,
                     round(standing.mean, 1), standing.failures.total(), "".join(reasons)])
    return rows


def game_rows(played: Played) -> list[Row]:
    rows: list[Row] = [["cat", "chasers", "map", "seed", "result", "score", "steps", "cat cpu",
                        "chasers cpu", "reason", "recording"]]
    for match, result in played:
        cpu = [round(result.cpu_seconds.get(side.value, 0), 2) for side in Side]
        rows.append([label(match.cat), label(match.chasers), Path(match.map or "").name, match.seed,
                     result.ending.value, result.score, result.steps, *cpu,
                     result.reason[:LONGEST_REASON], recording_name(match)])
    return rows


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}"
                   for letter in text)


def spreadsheet_cell(value: str | float) -> str | float:
    """An apostrophe keeps a name from being taken for a formula, a number or a date."""
    if not isinstance(value, str) or not value:
        return value
    text = printable(value)
    return text if text[0].isalpha() and not LOOKS_LIKE_A_VALUE.fullmatch(text) else "'" + text


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    # The byte order mark tells Excel that it is UTF-8, and the quotes that a semicolon is no gap.
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([spreadsheet_cell(value) for value in row] for row in rows)


def width_of(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF")
               for letter in text if not unicodedata.combining(letter))


def aligned(rows: list[Row]) -> str:
    """Text goes to the left of its column, and numbers to the right."""
    texts = [[printable(str(value)) for value in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*texts)]
    lines = []
    for row in texts:
        cells = []
        for text, width, sample in zip(row, widths, rows[-1]):
            gap = " " * (width - width_of(text))
            cells.append(text + gap if isinstance(sample, str) else gap + text)
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)
