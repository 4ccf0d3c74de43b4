"""Marks a whole class, and writes the marks and each student's feedback."""

import multiprocessing
import signal
import sys
from functools import partial
from pathlib import Path

from gridchase.course.assignment import Assignment
from gridchase.course.marking import (UNDEFINED, Mark, handed_in_file, how_to_repeat, marks_of,
                                      seed_for, total_of)
from gridchase.course.trial import shown
from gridchase.grading import report
from gridchase.grading.contents import files_in
from gridchase.grading.download import Submission, file_defining
from gridchase.grading.system import MOST_JOBS


def leave_stopping_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def marks_for(assignment: Assignment, submission: Submission) -> list[Mark]:
    return list(marks_of(assignment, submission, seed_for(submission.label)))


def feedback(assignment: Assignment, submission: Submission, marks: list[Mark]) -> str:
    head = [f"{assignment.title}: {shown(total_of(marks))} of {shown(assignment.points)} for "
            f"{report.printable(submission.name)}", how_to_repeat(seed_for(submission.label)),
            submission.warning and f"Not all of your work could be used: {submission.warning}."]
    return "\n\n".join(["\n".join(filter(None, head)), *map(str, marks)]) + "\n"


def note_on(assignment: Assignment, submission: Submission) -> str:
    """What the lecturer should look into."""
    name = assignment.questions[0].defines[0]
    files = [file.name for file in files_in(submission.path) if file_defining(file, [name])]
    rivals = f"several files define {name}: {', '.join(files)}" * (len(files) > 1)
    return submission.problem or submission.warning or rivals


def common_failure(marks: list[Mark]) -> str:
    """Such as a syntax error, for which every question fails alike."""
    texts = {mark.verdict.text for mark in marks if not mark.verdict.text.startswith(UNDEFINED)}
    is_common = len(texts) == 1 and not any(mark.verdict.share or mark.verdict.view
                                            for mark in marks)
    return texts.pop().partition("\n")[0] if is_common else ""


def listing(assignment: Assignment, submissions: list[Submission]) -> list[report.Row]:
    """What would be marked. No student's code is run."""
    names = list(dict.fromkeys(name for each in assignment.questions for name in each.defines))
    rows: list[report.Row] = [["student", "id", "late", "file", "note"]]
    for each in submissions:
        files = {name: None if each.problem else handed_in_file(assignment, each.path, name)
                 for name in names}
        missing = ", ".join(name for name, file in files.items() if not file)
        rows.append([each.name, each.id, "yes" * each.is_late,
                     ", ".join(dict.fromkeys(file.name for file in files.values() if file)),
                     note_on(assignment, each) or missing and f"it lacks {missing}"])
    return rows


def grade(assignment: Assignment, submissions: list[Submission], out: Path,
          jobs: int) -> list[report.Row]:
    """Gives the rows of marks.csv."""
    (out / "feedback").mkdir(parents=True, exist_ok=True)
    rows: list[report.Row] = [["student", "id", "late", "total", "out of",
                               *(question.name for question in assignment.questions), "note"]]
    jobs = min(jobs, len(submissions), MOST_JOBS)
    with multiprocessing.Pool(jobs, leave_stopping_to_parent) as pool:
        results = pool.imap(partial(marks_for, assignment), submissions)
        for done, (submission, marks) in enumerate(zip(submissions, results), 1):
            (out / "feedback" / f"{submission.label}.txt").write_text(
                feedback(assignment, submission, marks), encoding="utf-8", errors="replace")
            rows.append([submission.name, report.id_cell(submission.id), "yes" * submission.is_late,
                         total_of(marks), assignment.points, *(mark.points for mark in marks),
                         note_on(assignment, submission) or common_failure(marks)])
            print(f"{done} of {len(submissions)} students marked", file=sys.stderr, flush=True,
                  end="\r" if sys.stderr.isatty() and done < len(submissions) else "\n")
    report.write_csv(out / "marks.csv", rows)
    return rows
