"""Plays many games at once."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

from gridchase.grading.match import Match, Result, play

Fixture = tuple[Match, Path | None]  # with where its recording goes


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is the main process that ends a worker
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _play(fixture: Fixture) -> tuple[Match, Result]:
    # So that it ends its programs on the way out. Not while idle, where a handler may never run.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        return fixture[0], play(*fixture)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def play_all(fixtures: list[Fixture], jobs: int | None = None) -> Iterator[tuple[Match, Result]]:
    """In the order in which they end, with a count on standard error."""
    is_terminal, tenth = sys.stderr.isatty(), max(1, len(fixtures) // 10)
    failures = 0
    with multiprocessing.Pool(jobs, _become_worker) as pool:
        for done, (match, result) in enumerate(pool.imap_unordered(_play, fixtures), 1):
            yield match, result
            failures += bool(result.reason)
            is_last = done == len(fixtures)
            if is_terminal or is_last or done % tenth == 0:
                print(f"{done} of {len(fixtures)} games played, {failures} failed", flush=True,
                      end="\r" if is_terminal and not is_last else "\n", file=sys.stderr)
        pool.close()
        pool.join()
