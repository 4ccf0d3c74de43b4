"""Checks a class's recordings against the board that was set: who won it, and in how few moves."""

import argparse
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gridchase.game import Game
from gridchase.grading import arguments, report
from gridchase.grading.achievements import Achievements, Board, Win, achievements_in
from gridchase.grading.contents import files_in, start_of
from gridchase.grading.download import Submission, Wanted, submissions_in
from gridchase.grading.players import UsageError

BOARD_OPTIONS = ("map", "code", "seed", "chaser", "cat", *arguments.GAME_OPTIONS)
SIGNATURE_BYTES = 4096  # among which a recording says what it is
NAMED_COPIES = 5
COLUMNS = ["student", "won", "fewest moves", "seconds", "score", "assisted", "right map",
           "identical to", "note", "id", "late", "file"]


def is_recording(file: Path) -> bool:
    """Whatever it is called, since a platform may accept only .txt."""
    start = start_of(file, SIGNATURE_BYTES).replace(b"\0", b"")  # as UTF-16 has them
    lines = start.lstrip(b"\xef\xbb\xbf\xff\xfe").lower().splitlines()
    return file.suffix.lower() == ".chase" or any(
        line.lstrip().startswith(b"gridchase-recording") for line in lines)


@dataclass(frozen=True)
class Task:
    """The board that was set."""

    board: Board
    free: tuple[str, ...]  # the settings that are the student's to choose

    def differences(self, board: Board) -> list[str]:
        wanted, found = self.board.settings, board.settings
        if found["map"] != wanted["map"]:
            return ["another map" if found["map"] else "a board that the game made"]
        names = [name for name in wanted if found[name] != wanted[name] and name not in self.free]
        return [f"{name} {found[name] or 'none'} instead of {wanted[name] or 'none'}"
                for name in (["mode"] if "mode" in names else names)]


@dataclass(frozen=True)
class Verdict:
    """On one recording."""

    file: str = ""
    is_right_map: bool = False
    win: Win | None = None
    note: str = ""
    is_read: bool = False

    @property
    def merit(self) -> tuple[object, ...]:
        return (self.win is not None, self.win.merit if self.win else (), self.is_right_map,
                self.is_read)


def verdict_on(file: str, found: Achievements, task: Task) -> Verdict:
    right = [board for board in found.boards if not task.differences(board)]
    if not right:
        # The board with the fewest settings to change is the one that was meant.
        meant = min(found.boards, key=lambda board: (
            board.settings["map"] != task.board.settings["map"], len(task.differences(board))))
        return Verdict(file, note="played with " + ", ".join(task.differences(meant)), is_read=True)
    wins = [win for board in right if not board.is_resumed for win in board.wins]
    if wins:
        return Verdict(file, True, max(wins, key=lambda win: win.merit), is_read=True)
    note = "it begins from a saved state, which cannot be verified"
    return Verdict(file, True, note=note * any(board.is_resumed for board in right), is_read=True)


def judge(submission: Submission, task: Task) -> tuple[Verdict, set[str]]:
    """On the best of its recordings, with the digests of them all."""
    verdicts, digests = [], set()
    for file in filter(is_recording, files_in(submission.path)):
        name = file.name if file == submission.path else str(file.relative_to(submission.path))
        found = achievements_in(file)
        if isinstance(found, str):
            verdicts.append(Verdict(name, note=found))
        else:
            verdicts.append(verdict_on(name, found, task))
            digests.add(found.digest)
    if not verdicts:
        return Verdict(note=submission.problem), digests
    return max(verdicts, key=lambda verdict: verdict.merit), digests


def yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"


def row_of(submission: Submission, verdict: Verdict, copies: list[str], task: Task) -> report.Row:
    win = verdict.win
    figures: report.Row = [win.time / 1000, win.score] if win and task.board.is_timed else ["", ""]
    more = [f"{len(copies) - NAMED_COPIES} more"] * (len(copies) > NAMED_COPIES)
    return [submission.name, yes_or_no(bool(win)), win.moves if win else "", *figures,
            yes_or_no(win.is_assisted) if win else "",
            yes_or_no(verdict.is_right_map) if verdict.is_read else "",
            "; ".join(copies[:NAMED_COPIES] + more),
            verdict.note or submission.warning, report.id_cell(submission.id),
            "yes" * submission.is_late, verdict.file]


def rows_of(submissions: list[Submission], task: Task) -> list[report.Row]:
    judged = {submission: judge(submission, task) for submission in submissions}
    owners = defaultdict(set)
    for submission, (_, digests) in judged.items():
        for digest in digests:
            owners[digest].add(submission.label)
    rows: list[report.Row] = [COLUMNS]
    for submission, (verdict, digests) in judged.items():
        copies = {label for digest in digests for label in owners[digest]} - {submission.label}
        rows.append(row_of(submission, verdict, sorted(copies), task))
    return rows


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("gridchase-verify", description=__doc__)
    parser.add_argument("folder", type=Path, help="of recordings, or a download from Moodle or "
                        "Canvas; it may be a .zip")
    parser.add_argument("--out", type=Path, default="recordings.csv", metavar="FILE",
                        help="for the table; %(default)s by default")
    board = parser.add_argument_group("the board, with --map, --code or --seed; see gridchase "
                                      "--help. On a map, any seed will do unless you give one")
    for name in BOARD_OPTIONS:
        board.add_argument(f"--{name}")
    return parser.parse_args()


def task_from(given: argparse.Namespace) -> tuple[Task, str]:
    """With a line that describes it."""
    if not (given.map or given.code or given.seed):
        raise UsageError("say which board was set, with --map, --code or --seed")
    with Game.start(**{name: getattr(given, name) for name in BOARD_OPTIONS}) as game:
        if game["mode"] == "lines":
            raise UsageError("Lines is the editor, not a game")
        board, par = Achievements.of_text(game.recording_text()).boards[0], game.state.get("par")
    free = []
    if board.settings["map"] and not (given.seed or given.code):
        free.append("seed")
    if board.settings["map"] and not board.is_timed:
        free.append("level")  # Enter after a win gives the same puzzle, with the next number
    facts = [f"{name} {value}" for name, value in board.settings.items()
             if value and name not in ("map", "size", *free)] + [f"par {par}"] * bool(par)
    return Task(board, tuple(free)), "The board that was set has " + ", ".join(facts) + "."


def main() -> int:
    given = parse()
    task, description = task_from(given)
    if given.out.suffix.lower() != ".csv":
        raise UsageError(f"--out takes a .csv file, not {given.out}")
    with submissions_in(given.folder, given.out, Wanted("recording", is_recording)) as download:
        report.tell_of_skipped(download.skipped)
        if not download.submissions:
            raise UsageError(f"{given.folder} holds no recordings")
        rows = rows_of(download.submissions, task)
    print(description, report.aligned(report.without_empty_columns(rows, "file")), sep="\n")
    report.write_csv(given.out, rows)
    print(f"The table is in {given.out}", file=sys.stderr)
    return 0


def command() -> None:
    arguments.run_command("gridchase-verify", main)


if __name__ == "__main__":
    command()
