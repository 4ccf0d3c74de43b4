"""An entry as a process, within limits that guard against accidents. This is no sandbox."""

import os
import resource
import select
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MEBIBYTE = 1 << 20
LARGEST_FILE = 16 * MEBIBYTE  # that it writes, its standard error included
LONGEST_LINE = 40_000  # bytes; more than any command has
KEPT_LOG_BYTES = 8000
SHELL_SIGNAL_BASE = 128
REFUSAL = "gridchase.game.Refused: "
KIT_FOLDER = Path(__file__).parents[2]


@dataclass(frozen=True)
class Limits:
    """For one program in one game."""

    cpu: int = 5  # seconds
    wall: int = 60  # seconds, of its own turns
    memory: int = 2048  # MiB

    def impose(self) -> None:
        memory = self.memory * MEBIBYTE
        for kind, soft, hard in [(resource.RLIMIT_CPU, self.cpu, self.cpu + 1),
                                 (resource.RLIMIT_DATA, memory, memory),
                                 (resource.RLIMIT_FSIZE, LARGEST_FILE, LARGEST_FILE),
                                 (resource.RLIMIT_CORE, 0, 0)]:
            with suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(kind, (soft, hard))


class Fault(Exception):
    """Why a program forfeits its game."""


def why_not_started(file: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError) and os.path.exists(file):
        return "what its #! line names is not there, or that line ends as on Windows"
    return (f"{Path(file).name}: {error.strerror}. An entry is a .py file, an executable, or a "
            "folder with main.py or run")


class Program:
    """Without limits it may take its time, and its standard error is ours."""

    def __init__(self, command: list[str], folder: Path, limits: Limits | None) -> None:
        self._limits = limits
        self._unread = b""
        self._waited = 0.0
        self._turn_began = time.monotonic()
        self._status: int | None = None
        self.cpu_seconds = 0.0  # known once it has been stopped
        self.log = ""  # likewise: the end of its standard error
        self._log_file = tempfile.TemporaryFile()
        self._log_size = 0
        paths = [str(KIT_FOLDER), *filter(None, [os.environ.get("PYTHONPATH")])]
        try:
            self._process = subprocess.Popen(
                command, cwd=folder, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=self._log_file if limits else None, start_new_session=True,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"},
                preexec_fn=limits.impose if limits else None)
        except OSError as error:
            self._log_file.close()
            raise Fault(f"cannot be started: {why_not_started(command[0], error)}") from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)

    def begin_turn(self) -> None:
        self._turn_began = time.monotonic()

    def end_turn(self) -> None:
        self._waited += time.monotonic() - self._turn_began

    def _wait(self, to_read: list[int], to_write: list[int]) -> None:
        if not self._limits:
            select.select(to_read, to_write, [])
            return
        left = self._limits.wall - self._waited - (time.monotonic() - self._turn_began)
        if left <= 0 or not any(select.select(to_read, to_write, [], left)):
            raise Fault(f"hang: its turns took {self._limits.wall} s on the clock. It sleeps, is "
                        "slow, or does not flush its commands")

    def write(self, line: bytes) -> None:
        with suppress(BrokenPipeError):  # reading will tell why
            while line:
                try:
                    line = line[os.write(self._input.fileno(), line):]
                except BlockingIOError:
                    if self._unread:
                        raise Fault("flood: it sends commands, and reads no answers") from None
                    self._wait([], [self._input.fileno()])

    def read(self) -> str:
        while b"\n" not in self._unread:
            if len(self._unread) > LONGEST_LINE:
                raise Fault("flood: it wrote a line far longer than any command")
            self._wait([self._output.fileno()], [])
            if not (more := os.read(self._output.fileno(), LONGEST_LINE)):
                raise Fault(self._why_it_ended())
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def _why_it_ended(self) -> str:
        self.stop(grace=1)
        status = self._status or 0
        number = -status if status < 0 else status - SHELL_SIGNAL_BASE
        if self._log_size >= LARGEST_FILE:
            return f"flood: it wrote {LARGEST_FILE // MEBIBYTE} MiB to standard error"
        if self._limits and (number == signal.SIGXCPU or self.cpu_seconds >= self._limits.cpu):
            return f"too slow: it used up its {self._limits.cpu} s of processor time"
        if status == 0:
            return "quit: it ended before the game did"
        ending = signal.strsignal(number) if status < 0 else f"exit status {status}"
        last_words = self.log.strip().rpartition("\n")[2]
        if last_words.startswith(REFUSAL):  # the kit has caught it before it was sent
            return f"illegal: {last_words.removeprefix(REFUSAL)}"
        return f"crash: {last_words or ending}"

    def _has_exited(self) -> bool:
        flags = os.WEXITED | os.WNOHANG | os.WNOWAIT
        return os.waitid(os.P_PID, self._process.pid, flags) is not None

    def stop(self, grace: float = 0) -> None:
        """Ends it and all that it has started, after this many seconds to end by itself."""
        if self._status is not None:
            return
        self._input.close()
        deadline = time.monotonic() + grace
        while time.monotonic() < deadline and not self._has_exited():
            time.sleep(0.002)
        os.killpg(self._process.pid, signal.SIGKILL)
        _, status, usage = os.wait4(self._process.pid, 0)
        self._status = self._process.returncode = os.waitstatus_to_exitcode(status)
        self.cpu_seconds = usage.ru_utime + usage.ru_stime
        self._output.close()
        with self._log_file as log:
            self._log_size = log.seek(0, os.SEEK_END)
            log.seek(max(0, self._log_size - KEPT_LOG_BYTES))
            self.log = log.read().decode(errors="replace")
