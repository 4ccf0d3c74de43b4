"""Plays many games at once."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from gridchase.errors import GameEnded
from gridchase.grading.match import FAILURE_OF, Match, Result, play
from gridchase.grading.players import Side
from gridchase.grading.system import MOST_JOBS

Fixture = tuple[Match, Path | None]  # with where its recording goes

SIDES = list(Side)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _work(connection: Connection, side_to_move: Any, scratch: str) -> None:
    """It needs no tidy end: its entries are killed when it goes, however that happens."""
    def note(side: Side) -> None:
        side_to_move.value = SIDES.index(side)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is the main process that ends a worker
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    tempfile.tempdir = scratch
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            match, recording = connection.recv()
            outcome: Result | Exception
            try:
                outcome = play(match, recording, note)
            except (OSError, GameEnded) as error:  # such as a full disk, which is no entry's fault
                outcome = error
            connection.send(outcome)


class Worker:
    """A process that referees one game after another. If it dies, another takes its place."""

    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._side_to_move = multiprocessing.RawValue("i")
        self._start()

    def _start(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        self.connection: Any = ours  # of another class on Windows
        self._process = multiprocessing.Process(
            target=_work, args=(theirs, self._side_to_move, self._scratch), daemon=True)
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()

    def begin(self, fixture: Fixture, is_second_try: bool = False) -> None:
        self.fixture, self._is_second_try = fixture, is_second_try
        with suppress(OSError):  # it is dead, which result() will find
            self.connection.send(fixture)

    def result(self) -> Result | None:
        """None if it was killed, and the game has begun again."""
        try:
            outcome: Result | Exception = self.connection.recv()
        except (EOFError, OSError):
            return self._recover()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _recover(self) -> Result | None:
        side = SIDES[self._side_to_move.value]
        self.stop()
        self._start()
        if self._is_second_try:
            return Result(FAILURE_OF[side], "crash: its referee was killed in its turn, twice")
        self.begin(self.fixture, is_second_try=True)
        return None


def _results(fixtures: list[Fixture], jobs: int) -> Generator[tuple[Match, Result], None, None]:
    left = deque(fixtures)
    workers: list[Worker] = []
    with tempfile.TemporaryDirectory(prefix="gridchase-", ignore_cleanup_errors=True) as scratch:
        try:
            while left and len(workers) < jobs:
                workers.append(Worker(scratch))
                workers[-1].begin(left.popleft())
            busy = list(workers)
            while busy:
                ready = wait([worker.connection for worker in busy])
                worker = next(each for each in busy if each.connection in ready)
                if result := worker.result():
                    yield worker.fixture[0], result
                    if left:
                        worker.begin(left.popleft())
                    else:
                        busy.remove(worker)
        finally:
            for worker in workers:
                worker.stop()


def play_all(fixtures: list[Fixture],
             jobs: int | None = None) -> Generator[tuple[Match, Result], None, None]:
    """In the order in which they end, with a count on standard error."""
    is_terminal, tenth = sys.stderr.isatty(), max(1, len(fixtures) // 10)
    failures = 0
    with closing(_results(fixtures, min(jobs or os.cpu_count() or 1, MOST_JOBS))) as results:
        for done, (match, result) in enumerate(results, 1):
            yield match, result
            failures += bool(result.reason)
            is_last = done == len(fixtures)
            if is_terminal or is_last or done % tenth == 0:
                print(f"{done} of {len(fixtures)} games played, {failures} failed", flush=True,
                      end="\r" if is_terminal and not is_last else "\n", file=sys.stderr)
