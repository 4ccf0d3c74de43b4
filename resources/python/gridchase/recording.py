"""A recording, played through the rules."""

import math
import os
from collections.abc import Iterator
from functools import partial
from typing import Any

from gridchase import native
from gridchase.state import State

FRAME_MS = 100
TURN_MS = 230  # as in the window
MOST_FRAMES = 1200  # a longer recording plays faster


class Recording:
    """Recording("game.chase") reads a file. A notebook plays it as an animation."""

    def __init__(self, path: str | os.PathLike[str] | None = None, *, text: str = "") -> None:
        name = b"recording" if path is None else os.fsencode(path)
        self._handle = native.playback(text.encode() if path is None else None, name)
        self._extent = native.extent(self._handle)
        self._path, self._text = path and os.path.abspath(path), text

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Recording, self._path, text=self._text), ()

    @property
    def moments(self) -> range:
        """Ticks of 10 ms in the timed modes, and otherwise moves."""
        return range(self._extent.first, self._extent.last + 1)

    def at(self, moment: int) -> State:
        if moment not in self.moments:
            raise IndexError(f"{moment} is not in {self.moments}")
        return State(native.state_at(self._handle, moment))

    @property
    def end(self) -> State:
        return self.at(self.moments[-1])

    def _frames(self) -> Iterator[State]:
        usual = FRAME_MS // self._extent.tick_ms if self._extent.tick_ms else 1
        stride = max(usual, math.ceil(len(self.moments) / MOST_FRAMES))
        yield from map(self.at, self.moments[:-1:stride])
        yield self.end

    def animation(self) -> bytes:
        """An animated PNG, which any browser plays."""
        from gridchase import picture  # not sooner: an entry never needs it

        frame_ms = FRAME_MS if self._extent.tick_ms else TURN_MS
        return picture.png(map(picture.draw, self._frames()), frame_ms)

    def _repr_png_(self) -> bytes:
        return self.animation()
