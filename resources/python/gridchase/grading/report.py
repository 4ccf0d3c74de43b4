"""The table of games and the standings, for a spreadsheet and for the terminal."""

import csv
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from gridchase.grading.download import Skipped
from gridchase.grading.journal import recording_name
from gridchase.grading.players import Player, Side, command_for
from gridchase.grading.standings import LONGEST_REASON, Played, Standing

Row = Sequence[str | float]

MOST_SKIPPED = 10  # that are named
# What a spreadsheet would take for a truth value or a date, though it begins with a letter.
LOOKS_LIKE_A_VALUE = re.compile(r"true|false|[a-z]{3,9}[-./ ]?\d+", re.IGNORECASE)


def label(player: Player) -> str:
    return player.name if player.path else f"{player.name} (ours)"


def _figures(standing: Standing) -> Row:
    tally = standing.tally
    return [tally.games, tally.wins, round(tally.mean, 1), tally.failures]


def _figure_titles(side: Side) -> Row:
    return ["games", "wins", "mean score" if side is Side.CAT else "mean steps", "failures"]


def _usual_reason(standing: Standing) -> str:
    return "".join(reason for reason, _ in standing.reasons.most_common(1))


def _percent_sure(standing: Standing) -> str | int:
    return "" if standing.lead is None else round(100 * standing.lead)


def id_cell(platform_id: str) -> str | int:
    """A number if a spreadsheet keeps all its digits, so that it matches the class's list."""
    return int(platform_id) if re.fullmatch(r"[1-9][0-9]{0,14}", platform_id) else platform_id


def _who(player: Player) -> Row:
    return [player.student, id_cell(player.id), "yes" * player.is_late]


def standings_rows(standings: list[Standing], side: Side, rungs: list[Player]) -> list[Row]:
    """For a spreadsheet. Programs read it too, so a new column goes at the end."""
    rows: list[Row] = [["rank", "entry", *_figure_titles(side), "usual reason", "best rank",
                        "worst rank", "sure", "student", "id", "late",
                        *(f"wins against {rung.name}" for rung in rungs)]]
    for each in standings:
        rows.append([each.rank, label(each.player), *_figures(each), _usual_reason(each),
                     *(each.likely_ranks or ("", "")), _percent_sure(each), *_who(each.player),
                     *(each.wins_against[rung] for rung in rungs)])
    return rows


def standings_table(standings: list[Standing], side: Side, rungs: list[Player]) -> str:
    """For the terminal."""
    rows: list[Row] = [["rank", "entry", "id", "late", *_figure_titles(side), "likely rank", "sure",
                        *(rung.name for rung in rungs), "usual reason"]]
    for each in standings:
        student, *rest = _who(each.player)
        likely = "-".join(map(str, dict.fromkeys(each.likely_ranks or ())))
        rows.append([each.rank, student or label(each.player), *rest, *_figures(each), likely,
                     _percent_sure(each), *(each.wins_against[rung] for rung in rungs),
                     _usual_reason(each)])
    return aligned(without_empty_columns(rows))


def entries_table(entries: list[Player], side: Side) -> str:
    """What would be started for each."""
    rows: list[Row] = [["entry", "student", "id", "late", "starts", "note"]]
    for entry in entries:
        assert entry.path
        file = Path(command_for(entry.path / entry.main, side)[0][-1])
        rows.append([entry.name, *_who(entry), "" if entry.problem else entry.main or file.name,
                     entry.problem or entry.note])
    return aligned(without_empty_columns(rows))


def tell_of_skipped(skipped: list[Skipped]) -> None:
    for path, reason in skipped[:MOST_SKIPPED]:
        print(printable(f"Skipped {path.name}: {reason}"), file=sys.stderr)
    if len(skipped) > MOST_SKIPPED:
        print(f"Skipped {len(skipped) - MOST_SKIPPED:,} more", file=sys.stderr)


def tell_of_notes(entries: list[Player]) -> None:
    for entry in entries:
        if entry.note:
            print(printable(f"{entry.name}: {entry.note}"), file=sys.stderr)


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


def without_empty_columns(rows: list[Row], *unwanted: str) -> list[Row]:
    columns = [column for column in zip(*rows)
               if column[0] not in unwanted and any(value != "" for value in column[1:])]
    return list(zip(*columns))


def width_of(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF")
               for letter in text if not unicodedata.combining(letter))


def aligned(rows: list[Row]) -> str:
    """Text goes to the left of its column, and numbers to the right."""
    texts = [[printable(str(value)) for value in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*texts)]
    are_texts = [all(isinstance(value, str) for value in column) for column in zip(*rows)]
    lines = []
    for row in texts:
        cells = []
        for text, width, is_text in zip(row, widths, are_texts):
            gap = " " * (width - width_of(text))
            cells.append(text + gap if is_text else gap + text)
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)
