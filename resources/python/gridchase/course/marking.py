"""Marks one student's work, a question at a time, and words the feedback."""

import pickle
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from textwrap import fill, indent
from typing import NamedTuple

from gridchase.course.assignment import Assignment, Question
from gridchase.course.trial import Verdict, shown
from gridchase.course.worker import Job
from gridchase.grading.contents import files_in, start_of
from gridchase.grading.download import Submission, file_defining
from gridchase.grading.players import UsageError
from gridchase.grading.private_copy import private_copy
from gridchase.grading.process import Limits
from gridchase.grading.program import Fault, Program
from gridchase.grading.report import printable

# The working directory is left out of the path, so that no file of the student's can replace a
# module that the kit needs.
START_WORKER = ("import sys; sys.path[:] = filter(None, sys.path); "
                "from gridchase.course.worker import main; main(sys.argv[1])")
WALL_FOR_CPU = 4  # a busy machine takes longer on the clock
WIDTH = 96
UNDEFINED = "No .py file defines"


class Mark(NamedTuple):
    question: Question
    verdict: Verdict

    @property
    def points(self) -> float:
        return round(self.question.points * self.verdict.share, 2)

    def text(self) -> str:
        """Lines that begin with a space are boards or code, and keep their shape."""
        lines = [printable(line.expandtabs()) for line in self.verdict.text.split("\n")]
        return "\n".join(line if line.startswith(" ") else fill(line, WIDTH) for line in lines)

    def __str__(self) -> str:
        question = self.question
        title = question.title + f" ({question.name})" * (question.title != question.name)
        return (f"{title}: {shown(self.points)} of {shown(question.points)}\n"
                + indent(self.text(), "    "))


def seed_for(student: str) -> int:
    return zlib.crc32(student.encode(errors="replace")) % 1_000_000


def total_of(marks: Iterable[Mark]) -> float:
    return round(sum(mark.points for mark in marks), 2)


def run(question: Question, seed: str, files: dict[str, Path]) -> Verdict:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        job, path = Job(question, seed, files, Path(scratch, "answer")), Path(scratch, "job")
        path.write_bytes(pickle.dumps(job))
        program = Program([sys.executable, "-B", "-c", START_WORKER, str(path)],
                          files[question.defines[0]].parent,
                          Limits(cpu=question.seconds, wall=WALL_FOR_CPU * question.seconds))
        try:
            program.read()
            reason = ""
        except Fault as fault:
            reason = str(fault).replace("its turns", "it").replace("the game", "the check").replace(
                "It sleeps, is slow, or does not flush its commands", "Does it sleep or wait?")
        finally:
            program.process.stop()
        # A mistake that was found before the fault says more than the fault does.
        if not job.answer.exists():
            return Verdict(0, f"It was stopped. {reason[:1].upper()}{reason[1:]}")
        outcome: Verdict | UsageError = pickle.loads(job.answer.read_bytes())
    if isinstance(outcome, UsageError):
        raise UsageError(f"[{question.name}] {outcome}")
    return outcome


def handed_in_file(assignment: Assignment, work: Path, name: str) -> Path | None:
    """That defines the name. A starter file that was never touched comes last."""
    starters = {tuple(file.read_bytes().split()) for file in assignment.files}
    first = file_defining(work, [name], assignment.usual_name)
    others = (file for file in files_in(work) if file_defining(file, [name]))
    return next((file for file in chain(filter(None, [first]), others)
                 if tuple(start_of(file).split()) not in starters), first)


def mark(assignment: Assignment, question: Question, work: Path, seed: int,
         is_handed_in: bool = False) -> Mark:
    """`work` is a student's file or folder."""
    files = {}
    for name in question.defines:
        file = (handed_in_file(assignment, work, name) if is_handed_in
                else file_defining(work, [name], assignment.usual_name))
        if not file:
            return Mark(question, Verdict(0, f"{UNDEFINED} {name}."))
        files[name] = file.absolute()
    return Mark(question, run(question, assignment.seed_of(question, seed), files))


def marks_of(assignment: Assignment, submission: Submission, seed: int) -> Iterator[Mark]:
    """Each question gets a fresh copy, so that the original stays as it was handed in."""
    for question in assignment.questions:
        try:
            if submission.problem:
                raise Fault(submission.problem)
            with private_copy(submission.path) as work:
                yield mark(assignment, question, work, seed, is_handed_in=True)
        except Fault as fault:
            yield Mark(question, Verdict(0, f"Your work could not be run: {fault}."))


def how_to_repeat(seed: int) -> str:
    return f"To be checked on the same boards at home: gridchase-lab check --seed {seed}"
