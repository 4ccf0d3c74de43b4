"""The two ways to a game: the library in this process, and a pipe to another process."""

import json
import os
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from gridchase import native
from gridchase.errors import GameEnded, Refused


class InProcess:
    def __init__(self, handle: native.Handle, is_recorded: bool = False) -> None:
        self._handle: native.Handle | None = handle
        self._recording_process = os.getpid() if is_recorded else None

    @classmethod
    def start(cls, words: list[str]) -> "InProcess":
        return cls(native.start(json.dumps(words).encode()),
                   any(word.startswith("--record") for word in words))

    @classmethod
    def from_copy(cls, text: str) -> "InProcess":
        return cls(native.start_from_copy(text.encode()))

    def _game(self) -> native.Handle:
        if self._handle is None:
            raise GameEnded("the game has ended")
        if self._recording_process and self._recording_process != os.getpid():
            raise Refused("Another process is recording this game. Take game.copy() before forking")
        return self._handle

    def greeting(self) -> bytes:
        return bytes(native.greeting(self._game()))

    def exchange(self, command: bytes) -> bytes:
        try:
            return bytes(native.ask(self._game(), command, len(command)))
        except GameEnded:
            self.close()
            raise

    def recording(self) -> str:
        return str(native.recording(self._game()), "utf-8")

    def map_names_mode(self) -> bool:
        return bool(native.map_names_mode(self._game()))

    def close(self) -> None:
        self._handle = None


class Pipe:
    _open: "weakref.WeakSet[Pipe]" = weakref.WeakSet()

    def __init__(self, answers: IO[bytes], commands: IO[bytes],
                 wait_for_end: Callable[[], object] | None = None) -> None:
        self._answers, self._commands, self._wait_for_end = answers, commands, wait_for_end
        self._open.add(self)

    @classmethod
    def to_program(cls, words: list[str]) -> "Pipe":
        import subprocess  # not sooner: an entry is started for each game, and never needs it

        if not (program := native.find_program()):
            raise GameEnded("watch and picture need the game itself, which was not found. Install "
                            "it, or put its path in the environment variable GRIDCHASE")
        process = subprocess.Popen([program, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin and process.stdout
        return cls(process.stdout, process.stdin, process.wait)

    @classmethod
    def let_go_after_fork(cls) -> None:
        """The other end sees that a pipe is closed only once every process has closed it."""
        with open(os.devnull, "r+b") as nothing:
            for pipe in cls._open:
                for stream in (pipe._answers, pipe._commands):
                    with suppress(OSError, ValueError):  # it is closed, or has no descriptor
                        os.dup2(nothing.fileno(), stream.fileno(), inheritable=False)

    def greeting(self) -> bytes:
        return self._read()

    def _read(self) -> bytes:
        line = self._answers.readline()
        if not line.endswith(b"\n"):
            raise GameEnded("the game has ended")
        return line

    def exchange(self, command: bytes) -> bytes:
        try:
            self._commands.write(command + b"\n")
            self._commands.flush()
        except (OSError, ValueError):  # Windows calls a broken pipe an invalid argument
            raise GameEnded("the game has ended") from None
        return self._read()

    def close(self) -> None:
        with suppress(OSError):
            self._commands.close()
        if self._wait_for_end:
            self._wait_for_end()
        self._answers.close()


if hasattr(os, "register_at_fork"):  # Windows cannot fork
    os.register_at_fork(after_in_child=Pipe.let_go_after_fork)
