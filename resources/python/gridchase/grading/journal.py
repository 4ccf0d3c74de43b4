"""The folder of results, which keeps each finished game so that grading can be resumed."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

from gridchase.grading.match import Ending, Match, Result
from gridchase.grading.players import UsageError, digest_of
from gridchase.grading.system import lock


@cache
def map_digest(name: str | None) -> str | None:
    return digest_of(Path(name)) if name and Path(name).is_file() else name


def key_of(match: Match) -> str:
    """Differs if anything does that could change the game."""
    players = [(player.name, player.digest) for player in (match.cat, match.chasers)]
    facts = [asdict(match.rules), players, match.seed, match.map and Path(match.map).name,
             map_digest(match.map)]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def recording_name(match: Match) -> str:
    parts = [match.cat.name, "vs", match.chasers.name, Path(match.map or "").stem, str(match.seed)]
    plain = [re.sub(r"\W+", "_", part).strip("_")[:16] for part in parts]
    return "recordings/" + "-".join(filter(None, [*plain, key_of(match)[:8]])) + ".chase"


class Journal:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "recordings").mkdir(parents=True, exist_ok=True)
        self._file = (folder / "journal.jsonl").open("a+b")
        try:
            lock(self._file)
        except OSError:
            raise UsageError(f"another gridchase-grade is writing to {folder}") from None
        self._results: dict[str, Result] = {}
        self._file.seek(0)
        for line in self._file:
            with suppress(ValueError, TypeError, KeyError):  # cut short, so it is played again
                key, fields = json.loads(line)
                self._results[key] = Result(Ending(fields.pop("ending")), **fields)

    def close(self) -> None:
        self._file.close()

    def recording_of(self, match: Match) -> Path:
        return self.folder / recording_name(match)

    def has(self, match: Match) -> bool:
        return key_of(match) in self._results and self.recording_of(match).exists()

    def result_of(self, match: Match) -> Result:
        return self._results[key_of(match)]

    def add(self, match: Match, result: Result) -> None:
        if result.log:
            self.recording_of(match).with_suffix(".log").write_text(result.log, encoding="utf-8")
        self._results[key_of(match)] = result
        # The line end comes first, in case the line before was cut short.
        entry = [key_of(match), {**asdict(result), "log": ""}]
        self._file.write(b"\n" + json.dumps(entry).encode())
        self._file.flush()
