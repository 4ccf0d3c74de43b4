"""An assignment: one file of questions, with the starter files and maps that lie beside it."""

import configparser
import io
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from gridchase.course.boards import Rows, rows_of_map
from gridchase.course.checks import CHECKS
from gridchase.errors import GameEnded
from gridchase.grading.players import UsageError

Setting = TypeVar("Setting")
Number = TypeVar("Number", int, float)

LABS = Path(__file__).with_name("labs")
FILE_NAME = "assignment.ini"
HEAD = "assignment"
HEAD_KEYS = ("title", "files", "secret")
QUESTION_KEYS = ("check", "title", "points", "boards", "maps", "thresholds", "seed", "seconds",
                 "hidden", "defines")
LARGEST_FILE = 1 << 20  # bytes
MOST_QUESTIONS, MOST_BOARDS, MOST_POINTS, MOST_SECONDS = 100, 5000, 1000, 600
LARGEST_THRESHOLD = 1_000_000
LARGEST_MAP = 10_000  # cells
USUAL_SECONDS = 30
USUAL_BOARDS = 20  # for a lecturer's own check


@dataclass(frozen=True)
class Question:
    name: str
    title: str
    check: str  # one of ours, or a function in `script`
    script: Path | None
    defines: tuple[str, ...]
    points: float
    boards: int
    maps: dict[Path, Rows]
    thresholds: tuple[float, ...]
    seed: str  # empty for the student's own
    seconds: int
    is_hidden: bool


@dataclass(frozen=True)
class Assignment:
    path: Path
    title: str
    files: tuple[Path, ...]  # that a student is given
    secret: str
    questions: tuple[Question, ...]

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    @property
    def usual_name(self) -> str:
        """Of the file that a student hands in."""
        return next((file.name for file in self.files if file.suffix == ".py"), "")

    def seed_of(self, question: Question, students_seed: int) -> str:
        return "/".join([question.seed or str(students_seed), question.name,
                         self.secret * question.is_hidden])

    def question(self, name: str) -> Question:
        for question in self.questions:
            if question.name.casefold() == name.casefold():
                return question
        raise UsageError(f"there is no question called {name}; {self.title} has "
                         + ", ".join(question.name for question in self.questions))

    def contents(self, with_hidden: bool) -> dict[str, bytes]:
        """Every file that it needs, by its path from the assignment's folder."""
        questions = [each for each in self.questions if with_hidden or not each.is_hidden]
        paths = [*self.files, *(path for each in questions for path in [*each.maps, each.script])]
        contents = {path.relative_to(self.path.parent).as_posix(): path.read_bytes()
                    for path in paths if path}
        text = self.path.read_bytes()
        if not with_hidden and (self.secret or len(questions) < len(self.questions)):
            # Written anew, since a comment too could give a hidden question away.
            parser, written = parse(self.path), io.StringIO()
            kept = {question.name for question in questions}
            for name in parser.sections():
                parser.remove_option(name, "secret")
                if name.strip().lower() != HEAD and name.strip() not in kept:
                    parser.remove_section(name)
            parser.write(written)
            text = written.getvalue().encode()
        return {**contents, FILE_NAME: text}


def lab_names() -> list[str]:
    return sorted(path.parent.name for path in LABS.glob(f"*/{FILE_NAME}"))


def parse(path: Path) -> configparser.ConfigParser:
    if path.stat().st_size > LARGEST_FILE:
        raise UsageError(f"{path} is larger than 1 MiB")
    parser = configparser.ConfigParser(interpolation=None, default_section="",
                                       inline_comment_prefixes=";")
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        parser.read_file(map(str.strip, lines), str(path))  # so that indenting changes nothing
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not in UTF-8. Save it with that encoding") from None
    except configparser.Error as error:
        raise UsageError(" ".join(str(error).split())[:300]) from None
    return parser


def number_from(low: Number, high: Number, kind: type[Number]) -> Callable[[str], Number]:
    def read(text: str) -> Number:
        try:
            if low <= kind(text) <= high:
                return kind(text)
        except ValueError:
            pass
        raise ValueError(f"must be a {'whole ' * (kind is int)}number from {low} to {high}, "
                         f"not {text!r}")
    return read


def yes_or_no(text: str) -> bool:
    if text.lower() not in configparser.ConfigParser.BOOLEAN_STATES:
        raise ValueError(f"must be yes or no, not {text!r}")
    return configparser.ConfigParser.BOOLEAN_STATES[text.lower()]


class Section:
    """Its errors name the file, the section and the key."""

    def __init__(self, path: Path, values: configparser.SectionProxy,
                 keys: tuple[str, ...]) -> None:
        self._path, self._values, self.name = path, values, values.name.strip()
        for key in values:
            if key not in keys:
                raise self.error(key, f"is not one of the keys {', '.join(keys)}")

    def error(self, key: str, text: str) -> UsageError:
        return UsageError(f"{self._path}: [{self.name}] {key} {text}")

    def text(self, key: str) -> str:
        return self._values.get(key, "")

    def get(self, key: str, read: Callable[[str], Setting], usual: Setting) -> Setting:
        try:
            return read(self.text(key)) if self.text(key) else usual
        except ValueError as error:
            raise self.error(key, str(error)) from None

    def several(self, key: str, read: Callable[[str], Setting]) -> tuple[Setting, ...]:
        return self.get(key, lambda text: tuple(
            read(part.strip()) for part in text.split(",") if part.strip()), ())

    def file(self, name: str) -> Path:
        path = Path(os.path.normpath(self._path.parent / name.replace("\\", "/")))
        if self._path.parent not in path.parents:
            raise ValueError(f"names {name}, which is outside the assignment's folder")
        if not path.is_file():
            raise ValueError(f"names {name}, and there is no such file")
        return path

    def map(self, name: str) -> tuple[Path, Rows]:
        try:
            rows = rows_of_map(path := self.file(name))
        except GameEnded as error:
            raise ValueError(f"names a map that cannot be played: {error}") from None
        if len("".join(rows)) > LARGEST_MAP:
            raise ValueError(f"names {name}, which has more than {LARGEST_MAP:,} cells")
        return path, rows


def question_from(section: Section) -> Question:
    script, _, check = (section.text("check") or section.name).rpartition(":")
    ours = None if script else CHECKS.get(check := check.lower())
    defines, thresholds = section.several("defines", str), section.several(
        "thresholds", number_from(-LARGEST_THRESHOLD, LARGEST_THRESHOLD, float))
    if not script and not ours:
        raise section.error("check", f"must be FILE.py:FUNCTION or one of {', '.join(CHECKS)}")
    if bool(defines) != bool(script):
        raise section.error("defines", "lists the student's functions for a check of your own, "
                            "and must be given for just those")
    if ours and bool(thresholds) != ours.is_scored:
        fit = "are needed by" if ours.is_scored else "do not go with"
        raise section.error("thresholds", f"{fit} the check {check}")
    return Question(
        name=section.name, title=section.text("title") or section.name, check=check.strip(),
        script=None if ours else section.get("check", lambda _: section.file(script.strip()), None),
        defines=ours.defines if ours else defines,
        points=section.get("points", number_from(0, MOST_POINTS, float), 1.0),
        boards=section.get("boards", number_from(1, MOST_BOARDS, int),
                           ours.boards if ours else USUAL_BOARDS),
        maps=dict(section.several("maps", section.map)), thresholds=thresholds,
        seed=section.text("seed"), is_hidden=section.get("hidden", yes_or_no, False),
        seconds=section.get("seconds", number_from(1, MOST_SECONDS, int), USUAL_SECONDS))


def path_of(name: str | Path) -> Path:
    """One of our labs, a file, or a folder with one."""
    if isinstance(name, str) and name.lower() in lab_names():
        if Path(name, FILE_NAME).exists():  # which may hold somebody's answers
            print(f"This uses our own lab. For the folder here, write ./{name}", file=sys.stderr)
        return LABS / name.lower() / FILE_NAME
    for path in (Path(name), Path(name, FILE_NAME)):
        if path.is_file():
            return Path(os.path.abspath(path))
    raise UsageError(f"{name} is no assignment. Name a folder that has {FILE_NAME}, or one of the "
                     f"labs {', '.join(lab_names())}")


def load(name: str | Path) -> Assignment:
    path = path_of(name)
    parser = parse(path)
    heads = [each for each in parser.sections() if each.strip().lower() == HEAD]
    others = [each for each in parser.sections() if each not in heads]
    if len(heads) != 1 or not 1 <= len(others) <= MOST_QUESTIONS:
        raise UsageError(f"{path} must have one section [{HEAD}], and from 1 to {MOST_QUESTIONS} "
                         "more for the questions")
    if len({each.strip().casefold() for each in others}) < len(others):
        raise UsageError(f"{path} has two questions with the same name")
    head = Section(path, parser[heads[0]], HEAD_KEYS)
    questions = tuple(question_from(Section(path, parser[each], QUESTION_KEYS)) for each in others)
    files = head.several("files", head.file)
    shown = {(each.script, each.check) for each in questions if not each.is_hidden}
    for each in questions:
        if (each.script and (each.script, each.check) not in shown
                and each.script in {*files, *(script for script, _ in shown)}):
            raise UsageError(f"{path}: [{each.name}] is hidden, but students are given "
                             f"{each.script.name}. Move its check to a file of its own")
    return Assignment(path, head.text("title") or path.parent.name, files, head.text("secret"),
                      questions)
