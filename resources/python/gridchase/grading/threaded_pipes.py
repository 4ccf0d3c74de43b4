"""Pipes that can be waited for with a time limit, which on Windows takes a thread for each."""

import threading
from contextlib import suppress
from typing import IO

CAPACITY = 1 << 16  # bytes in each direction, as in a pipe on Linux


class ThreadedPipes:
    """The threads end when the other process has gone, and they close the pipes."""

    def __init__(self, to_process: IO[bytes], from_process: IO[bytes]) -> None:
        self._changed = threading.Condition()
        self._unsent, self._unread = b"", b""
        self._is_sending = self._is_receiving = True
        threading.Thread(target=self._send, args=[to_process], daemon=True).start()
        threading.Thread(target=self._receive, args=[from_process], daemon=True).start()

    def _send(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while data := self._next_to_send():
                count = pipe.write(data)
                with self._changed:
                    self._unsent = self._unsent[count:]
                    self._changed.notify_all()
        self.close_input()

    def _next_to_send(self) -> bytes:
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or not self._is_sending)
            return self._unsent

    def _receive(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while self._is_receiving and (data := pipe.read(CAPACITY)):
                with self._changed:
                    self._unread += data
                    self._changed.notify_all()
                    self._changed.wait_for(
                        lambda: len(self._unread) < CAPACITY or not self._is_receiving)
        self.close_output()

    def write(self, data: bytes, patience: float) -> int:
        with self._changed:
            if not self._changed.wait_for(
                    lambda: len(self._unsent) < CAPACITY or not self._is_sending, patience):
                return 0
            if not self._is_sending:
                raise BrokenPipeError
            self._unsent += data
            self._changed.notify_all()
            return len(data)

    def read(self, most: int, patience: float) -> bytes | None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._unread or not self._is_receiving, patience):
                return None
            data, self._unread = self._unread[:most], self._unread[most:]
            self._changed.notify_all()
            return data

    def close_input(self) -> None:
        """What has been written is still sent."""
        with self._changed:
            self._is_sending = False
            self._changed.notify_all()

    def close_output(self) -> None:
        with self._changed:
            self._is_receiving = False
            self._changed.notify_all()
