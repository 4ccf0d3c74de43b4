"""Runs one check in a process of its own, with the student's code in it."""

import os
import pickle
import random
import runpy
import sys
import threading
import time
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridchase import native
from gridchase.course.assignment import LARGEST_MAP, Question
from gridchase.course.checks import CHECKS
from gridchase.course.trial import (NOT_STARTED, Mistake, Output, Trial, Verdict, describe_crash,
                                    not_for_students, own_line_in)
from gridchase.entry import report_lines_to_referee
from gridchase.grading.players import UsageError

# Enough for a recursive search of the largest map. Python 3.10 would overflow its stack past that.
DEEPEST_RECURSION = LARGEST_MAP + 500
if sys.platform == "win32" and sys.version_info < (3, 11):  # where the stack is smaller still
    DEEPEST_RECURSION = 2000
IDLE_SECONDS, IDLE_CPU_SECONDS = 5, 0.02


@dataclass(frozen=True)
class Job:
    question: Question
    seed: str
    files: dict[str, Path]
    answer: Path  # gets a Verdict, or a UsageError if the fault is the assignment's

    def report(self, outcome: Verdict | UsageError) -> None:
        unfinished = self.answer.with_suffix(".new")
        unfinished.write_bytes(pickle.dumps(outcome))
        unfinished.replace(self.answer)


def check_of(question: Question) -> Any:
    if not question.script:
        check = CHECKS[question.check]
        if check.forbids_our_searches:
            native.distances = not_for_students(native.distances)
            native.start = not_for_students(native.start)
        return check.run
    try:
        return runpy.run_path(str(question.script))[question.check]
    except Exception as error:
        raise UsageError(f"{question.script.name}:{question.check} cannot be loaded: "
                         f"{error!r}") from None


def outcome_of(job: Job) -> Verdict | UsageError:
    question = job.question
    trial = Trial(random.Random(job.seed), question.boards, list(question.maps.values()),
                  question.thresholds, job.files, job.report)
    try:
        verdict = check_of(question)(trial) or Verdict(1, "It is right.")
    except NotImplementedError:
        return Verdict(0, NOT_STARTED)
    except Mistake as mistake:
        return Verdict(0, mistake.text, mistake.view)
    except UsageError as error:
        return error
    except (Exception, SystemExit) as error:
        if question.script and not trial.loaded:
            return UsageError(describe_crash(error).replace("Your code", "The check", 1))
        return Verdict(0, describe_crash(error))
    if not isinstance(verdict, Verdict) or not 0 <= verdict.share <= 1:
        return UsageError(f"a check returns None or a Verdict from 0 to 1, not {verdict!r}")
    return verdict


def end(to_marker: int) -> None:
    os.write(to_marker, b"done\n")
    os._exit(0)  # whatever threads the student's code has left


def end_if_idle(job: Job, to_marker: int) -> None:
    """As when it takes from an empty queue.Queue. The limit on the clock would take minutes."""
    used = -IDLE_CPU_SECONDS
    while time.process_time() - used >= IDLE_CPU_SECONDS:
        used = time.process_time()
        for _ in range(IDLE_SECONDS):  # a machine that wakes from sleep ends only one of these
            time.sleep(1)
    if not job.answer.exists():
        line = own_line_in(sys._current_frames().get(threading.main_thread().ident or 0))
        job.report(Verdict(0, f"It was stopped, since it only waits, at {line}."))
    end(to_marker)


def main(path: str) -> None:
    report_lines_to_referee()
    job: Job = pickle.loads(Path(path).read_bytes())
    sys.setrecursionlimit(DEEPEST_RECURSION)
    to_marker = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=end_if_idle, args=(job, to_marker), daemon=True).start()
    output: Any = Output()
    with redirect_stdout(output), redirect_stderr(output):
        job.report(outcome_of(job))
    end(to_marker)
