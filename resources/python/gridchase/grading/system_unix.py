"""Grading on Unix, where an entry is a process group."""

import fcntl
import glob
import os
import resource
import select
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from gridchase.entry import INPUT_VARIABLE, STACK_VARIABLE
from gridchase.grading.limits import LARGEST_FILE, Limits

MOST_JOBS = sys.maxsize
RUN_NAMES = ("run",)  # of the executable in an entry's folder
SHELL_SIGNAL_BASE = 128
# Waits for its input to close, which happens however this process ends, and kills the entry.
GUARD = 'read -r _; kill -s KILL -- "-$0"'


def lock(file: IO[bytes]) -> None:
    """Until it is closed. Raises OSError if another process holds it."""
    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def link(original: Path, name: Path) -> None:
    name.symlink_to(original)


def may_run(file: Path) -> bool:
    return os.access(file, os.X_OK)


def impose(limits: Limits) -> None:
    """The system's limits on memory count what is only reserved, so that one is watched."""
    for kind, soft, hard in [(resource.RLIMIT_CPU, limits.cpu, limits.cpu + 1),
                             (resource.RLIMIT_FSIZE, LARGEST_FILE, LARGEST_FILE),
                             (resource.RLIMIT_CORE, 0, 0)]:
        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(kind, (soft, hard))


class Child:
    """A process, with all that it starts."""

    def __init__(self, command: list[str], folder: Path, environment: dict[str, str],
                 limits: Limits | None, log: IO[bytes] | None, stack: IO[bytes]) -> None:
        self.status: int | None = None  # once it has ended
        self.cpu_seconds = 0.0  # likewise
        shared = {STACK_VARIABLE: os.dup(stack.fileno())}
        if not limits and sys.stdin:
            shared[INPUT_VARIABLE] = os.dup(0)
        try:
            self._popen = subprocess.Popen(
                command, cwd=folder, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=log, start_new_session=True, pass_fds=tuple(shared.values()),
                env=environment | {name: str(fd) for name, fd in shared.items()},
                preexec_fn=partial(impose, limits) if limits else None)
        finally:
            for descriptor in shared.values():
                os.close(descriptor)
        self._guard = subprocess.Popen(["/bin/sh", "-c", GUARD, str(self._popen.pid)],
                                       stdin=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                       start_new_session=True)
        assert self._popen.stdin and self._popen.stdout
        self._input, self._output = self._popen.stdin, self._popen.stdout
        os.set_blocking(self._input.fileno(), False)

    def write(self, data: bytes, patience: float) -> int:
        """Gives the number of bytes that it has taken within that many seconds."""
        select.select([], [self._input], [], patience)
        with suppress(BlockingIOError):
            return os.write(self._input.fileno(), data)
        return 0

    def read(self, most: int, patience: float) -> bytes | None:
        """None if nothing has come within that many seconds, and empty at the end."""
        is_ready = any(select.select([self._output], [], [], patience))
        return os.read(self._output.fileno(), most) if is_ready else None

    def close_input(self) -> None:
        self._input.close()

    def update(self, flags: int = os.WNOHANG) -> None:
        """Unlike Popen's own wait, this tells the processor time."""
        if self.status is None:
            pid, status, usage = os.wait4(self._popen.pid, flags)
            if pid:
                self.status = self._popen.returncode = os.waitstatus_to_exitcode(status)
                self.cpu_seconds = usage.ru_utime + usage.ru_stime

    def memory(self) -> int:
        """The bytes that the largest of its processes really uses. Only Linux tells."""
        pages = 0
        for name in glob.glob("[0-9]*", root_dir="/proc"):
            with suppress(OSError):  # it has just ended
                if os.getpgid(int(name)) == self._popen.pid:
                    pages = max(pages, int(Path("/proc", name, "statm").read_text().split()[1]))
        return pages * os.sysconf("SC_PAGE_SIZE")

    def ask_for_stack(self) -> None:
        os.kill(self._popen.pid, signal.SIGURG)  # which any other program ignores

    def was_ended_for_cpu(self) -> bool:
        return self.status in (-signal.SIGXCPU, SHELL_SIGNAL_BASE + signal.SIGXCPU)

    def ending(self) -> str:
        status = self.status or 0
        return str(signal.strsignal(-status)) if status < 0 else f"exit status {status}"

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # they have all ended
            os.killpg(self._popen.pid, signal.SIGKILL)
        self._guard.kill()
        self._guard.communicate()
        self.update(0)
        self._output.close()
