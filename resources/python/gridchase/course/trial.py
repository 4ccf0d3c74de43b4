"""What a check works with: the student's code, boards to try it on, and a way to say what is wrong.

A check is a function that takes a Trial. It raises a Mistake, or returns a Verdict.
"""

import io
import os
import random
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field, replace
from functools import wraps
from inspect import currentframe
from itertools import islice
from pathlib import Path
from textwrap import indent
from types import FrameType
from typing import Any, ParamSpec, TypeVar

from gridchase.course.boards import Rows, drawn, smaller_rows
from gridchase.loading import load_function, seed_generators

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

KIT = str(Path(__file__).parents[1]) + os.sep
NOT_STARTED = "Not written yet."
LEFT_OVER = ("It is right on this board if that is the first that it sees. So something is left "
             "over from earlier calls: in a global, a default argument, a class or a cache.")
FAILURES_SHRUNK, MOST_SMALLER_TRIES = 4, 400
SMALL_ENOUGH = 8  # cells
SHOWN_OUTPUT = 600  # characters of what the student's code printed
SHOWN_FRAMES = 4
LONGEST_QUOTE = 300  # characters
LARGEST_DRAWN = 40  # cells a side
TOLERANCE = 1e-6  # between two numbers that count as the same


@dataclass
class View:
    """A board to look at, and the commands that play on it."""

    rows: Rows
    commands: list[str] = field(default_factory=list)
    chaser: str = "none"
    seed: int = 1
    search: dict[str, Any] | None = None  # the fields of a .search file, for the search view


@dataclass
class Verdict:
    share: float = 1  # of the question's points
    text: str = ""
    view: View | None = None


class Mistake(BaseException):
    """Says what the code did, and what was right. A student's `except Exception` lets it by."""

    def __init__(self, text: str, view: View | None = None) -> None:
        super().__init__(text)
        self.text, self.view = text, view


@dataclass(frozen=True)
class Case:
    rows: Rows
    length: int = 0  # such as the depth of a search, or the number of sweeps
    variant: int = 0  # decides whatever else differs from case to case

    def size(self) -> tuple[int, int, int]:
        letters = "".join(self.rows)
        return (len(letters) * max(1, self.length), len(letters.replace(".", "")),
                sum(int(letter) for letter in letters if letter.isdigit()))

    def smaller(self, needs: str) -> Iterator["Case"]:
        for length in sorted({1, self.length // 2, self.length - 1} - {0}):
            if 0 < length < self.length:
                yield replace(self, length=length)
        for rows in smaller_rows(self.rows):
            if set(needs) <= set("".join(rows)):
                yield replace(self, rows=rows)


class Output(io.TextIOBase):
    """Keeps the beginning of what is printed, so that a forgotten print() floods nothing."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= SHOWN_OUTPUT:
            self.text += text[:SHOWN_OUTPUT + 1]
        return len(text)


def quoted(value: object) -> str:
    text = repr(value)
    return text[:LONGEST_QUOTE] + "..." * (len(text) > LONGEST_QUOTE)


def shown(number: float) -> str:
    return f"{round(number, 4) + 0:.10g}"


def is_close(a: float, b: float) -> bool:
    return abs(a - b) <= TOLERANCE * max(1, min(abs(a), abs(b)))


def as_number(value: Any, source: str) -> float:
    if isinstance(value, (str, bytes)) or not hasattr(value, "__float__") or value != value:
        raise Mistake(f"{source} is {quoted(value)}, which is no number.")
    return float(value)


def hint_for(answer: float, wrong_answers: dict[str, float]) -> str:
    """Names the usual mistakes that give this very answer. On a small board, several may."""
    hints = [hint for hint, wrong in wrong_answers.items() if is_close(answer, wrong)]
    return f"\nYour answer could come from {', or from '.join(hints)}." if hints else ""


def describe_crash(error: BaseException) -> str:
    """Only the student's own lines, and without their folder, which differs from run to run."""
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if not frame.filename.startswith((KIT, "<"))]
    lines = [f"  {Path(frame.filename).name}, line {frame.lineno}: {frame.line}"
             for frame in frames[-SHOWN_FRAMES:]]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append(f"  {Path(error.filename).name}, line {error.lineno}: "
                     f"{(error.text or '').strip()}")
    what = error.msg if isinstance(error, SyntaxError) else str(error)
    opening = "Your code stopped" if lines else "Your code could not be used as the handout says"
    return "\n".join([f"{opening}, with {type(error).__name__}: {what[:LONGEST_QUOTE]}", *lines])


def own_line_in(frame: FrameType | None) -> str:
    """As in "line 3 of mine.py"."""
    lines = [f"line {each.lineno} of {Path(each.filename).name}"
             for each in traceback.extract_stack(frame)
             if not each.filename.startswith((KIT, "<", sysconfig.get_path("stdlib")))]
    return lines[-1] if lines else "a line that is not known"


def _call_student(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


def not_for_students(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """For whatever would do a question's work, if the answer called it."""
    @wraps(function)
    def guarded(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        frame = currentframe()
        while frame := frame and frame.f_back:
            if frame.f_code is _call_student.__code__:
                raise Mistake("Your code calls one of Gridchase's own searches, or a part of the "
                              "check. An answer may use only what it is given.")
        return function(*arguments, **keywords)
    return guarded


@dataclass
class Trial:
    dice: random.Random  # the same at every run, for one student and one question
    boards: int  # how many to make
    maps: list[Rows]  # the assignment's own, to try as well
    thresholds: tuple[float, ...]
    files: dict[str, Path]  # where the student defines each name
    on_failure: Callable[[Verdict], None] = lambda verdict: None  # in case time then runs out
    loaded: dict[str, Callable[..., Any]] = field(default_factory=dict)

    def load(self, name: str) -> Callable[..., Any]:
        """The student's function or class."""
        seed_generators(0)
        try:
            self.loaded[name] = load_function(str(self.files[name]), name)
        except (Exception, SystemExit) as error:
            advice = ("" if isinstance(error, (SyntaxError, ImportError)) else "\nThat was while "
                      'the file was being loaded. Put experiments under if __name__ == "__main__":')
            raise Mistake(describe_crash(error) + advice) from None
        return lambda *arguments: _call_student(self.loaded[name], *arguments)

    def score(self, measure: float, text: str, more_is_better: bool = True,
              view: View | None = None) -> Verdict:
        """Each threshold that is met earns an equal share."""
        missed = sorted((limit for limit in self.thresholds
                         if (measure < limit if more_is_better else measure > limit)),
                        reverse=not more_is_better)
        if missed:
            text += f" More points begin at {shown(missed[0])}."
        return Verdict(1 - len(missed) / max(1, len(self.thresholds)), text, view)

    def try_all(self, cases: Iterable[Case], test: Callable[[Case], object], needs: str = "C",
                example: Callable[[Case], str] | None = None) -> None:
        """Raises the Mistake of the smallest case that it can find for which `test` raises one.

        A smaller board keeps the letters in `needs`. `example` gives Python that repeats a case.
        """
        outcomes: dict[Case, Mistake | None] = {}
        failures: dict[Case, Mistake] = {}

        def smallest() -> Verdict:
            case = min(failures, key=Case.size)
            return Verdict(0, _report(case, failures[case], example),
                           failures[case].view or View(case.rows))

        def fails(case: Case) -> bool:
            if case not in outcomes:
                outcomes[case] = _mistake_in(case, test)
            if (mistake := outcomes[case]) and case not in failures:
                failures[case] = mistake
                self.on_failure(smallest())
            return mistake is not None

        # A board can be one that no single change makes smaller, so several are tried.
        for first in islice(filter(fails, sorted(cases, key=Case.size)), FAILURES_SHRUNK):
            tries, case = iter(range(MOST_SMALLER_TRIES)), first
            while smaller := next((each for each, _ in zip(case.smaller(needs), tries)
                                   if fails(each)), None):
                case = smaller
            if case.size()[0] <= SMALL_ENOUGH:
                break
        if failures:
            verdict = smallest()
            for name in list(self.loaded):
                self.load(name)
            if not _mistake_in(min(failures, key=Case.size), test):
                verdict.text += f"\n{LEFT_OVER}"
            raise Mistake(verdict.text, verdict.view)


def _mistake_in(case: Case, test: Callable[[Case], object]) -> Mistake | None:
    output: Any = Output()
    random.seed(repr(case))  # so that a smaller case fares the same whatever came before it
    try:
        with redirect_stdout(output), redirect_stderr(output):
            test(case)
        return None
    except NotImplementedError:
        raise  # as the starter files do
    except Mistake as raised:
        mistake = raised
    except (Exception, SystemExit) as error:
        mistake = Mistake(describe_crash(error))
    if printed := output.text[:SHOWN_OUTPUT].rstrip():
        mistake.text += "\nIt printed:\n" + indent(printed, "  ")
    return mistake


def _report(case: Case, mistake: Mistake, example: Callable[[Case], str] | None) -> str:
    width, height = len(case.rows[0]), len(case.rows)
    if max(width, height) > LARGEST_DRAWN:
        return f"It goes wrong on a board of {width} by {height} cells.\n{mistake.text}"
    lines = ["The smallest board that was found on which it goes wrong:", "",
             indent(drawn(case.rows), "  "), "", mistake.text]
    return "\n".join(lines + (["To try it yourself:", indent(example(case), "  ")]
                              if example else []))
