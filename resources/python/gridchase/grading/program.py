"""The lines to and from an entry, and the reason when it fails."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

from gridchase.grading.limits import LARGEST_FILE, MEBIBYTE, Limits
from gridchase.grading.process import Process
from gridchase.grading.system import RUN_NAMES

LONGEST_LINE = 40_000  # bytes; more than any command has
REFUSAL = "gridchase.errors.Refused: "
CHECK_SECONDS = 0.1  # from one look at what it uses to the next
LONG_TURN_SECONDS = 5
# What Java, Node, Rust and others print after the line that says what went wrong.
AFTERWORD = re.compile(r"\s|$|[}\]]$|Node\.js v|note: run with|\(Use `node")


class Fault(Exception):
    """Why a program forfeits its game."""


def why_not_started(file: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError) and os.path.exists(file):
        return "what its #! line names is not there, or that line ends as on Windows"
    why = str(error.strerror).replace("%1", "it").rstrip(".")  # Windows leaves a gap for the name
    return (f"{Path(file).name}: {why}. An entry is a .py file, an executable, or a folder with "
            f"main.py or {RUN_NAMES[0]}")


def last_words_in(log: str) -> str:
    lines = log.strip().splitlines()
    return next((line for line in reversed(lines) if not AFTERWORD.match(line)), "")


class Program:
    """Without limits it may take its time. If someone waits for it, they hear of a long turn."""

    def __init__(self, command: list[str], folder: Path, limits: Limits | None,
                 is_awaited: bool = False) -> None:
        self._limits = limits
        self._tells_of_long_turn = is_awaited
        self._unread = b""
        self._waited = 0.0
        self._turn_began = self._checked = time.monotonic()
        try:
            self.process = Process(command, folder, limits)
        except OSError as error:
            raise Fault(f"cannot be started: {why_not_started(command[0], error)}") from None

    def begin_turn(self) -> None:
        self._turn_began = time.monotonic()

    def end_turn(self) -> None:
        self._waited += time.monotonic() - self._turn_began

    def stuck(self, reason: str) -> Fault:
        """A fault that also names the line at which it is."""
        line = self.process.running_line()
        return Fault(f"{reason} (at {line})" if line else reason)

    def _check(self) -> None:
        limits, now = self._limits, time.monotonic()
        if limits and self._waited + now - self._turn_began >= limits.wall:
            raise self.stuck(f"hang: its turns took {limits.wall} s on the clock. It sleeps, is "
                             "slow, or does not flush its commands")
        if now - self._checked < CHECK_SECONDS:
            return
        self._checked = now
        if limits and self.process.memory() > limits.memory * MEBIBYTE:
            raise Fault(f"crash: it needed more than {limits.memory} MiB of memory")
        if excess := self._excess():
            raise Fault(excess)
        if self._tells_of_long_turn and now - self._turn_began >= LONG_TURN_SECONDS:
            self._tells_of_long_turn = False
            if line := self.process.running_line():
                print(f"No move after {LONG_TURN_SECONDS} s. The program is at {line}. Is that an "
                      "endless loop? Ctrl+C stops it.", file=sys.stderr, flush=True)

    def _excess(self) -> str:
        """The limit that it has reached, if any. Unix ends it there, and Windows does not."""
        process, limits = self.process, self._limits
        process.update()
        if process.log_size >= LARGEST_FILE:
            return f"flood: it wrote {LARGEST_FILE // MEBIBYTE} MiB to standard error"
        if limits and (process.was_ended_for_cpu() or process.cpu_seconds >= limits.cpu):
            return str(self.stuck(f"too slow: it used up its {limits.cpu} s of processor time"))
        return ""

    def _check_after_silence(self) -> None:
        # A process that it has left behind may hold the pipes open.
        if self.process.ends_within(0) and self.process.status != 0:
            raise Fault(self._why_it_ended())
        self._check()

    def write(self, line: bytes) -> None:
        with suppress(BrokenPipeError):  # reading will tell why
            while line:
                if count := self.process.write(line, CHECK_SECONDS):
                    line = line[count:]
                elif self._unread:
                    raise Fault("flood: it sends commands, and reads no answers")
                else:
                    self._check_after_silence()

    def read(self) -> str:
        while b"\n" not in self._unread:
            if len(self._unread) > LONGEST_LINE:
                raise Fault("flood: it wrote a line far longer than any command")
            self._check()
            while (more := self.process.read(LONGEST_LINE, CHECK_SECONDS)) is None:
                self._check_after_silence()
            if not more:
                raise Fault(self._why_it_ended())
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def _why_it_ended(self) -> str:
        process = self.process
        process.stop(grace=1)
        if excess := self._excess():
            return excess
        if process.status == 0:
            return "quit: it ended before the game did"
        last_words = last_words_in(process.log)
        if last_words.startswith(REFUSAL):  # the kit has caught it before it was sent
            return f"illegal: {last_words.removeprefix(REFUSAL)}"
        return f"crash: {last_words or process.ending()}"
