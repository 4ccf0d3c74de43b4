"""An entry's processes, within limits that guard against accidents. This is no sandbox."""

import glob
import os
import re
import signal
import site
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gridchase import native
from gridchase.entry import INPUT_VARIABLE, STACK_VARIABLE

MEBIBYTE = 1 << 20
LARGEST_FILE = 16 * MEBIBYTE  # that it writes, its standard error included
KEPT_LOG_BYTES = 8000
STACK_SECONDS = 0.1  # for it to say which line is running
KIT = Path(__file__).parents[1]
FRAME = re.compile(r'File "(.*)", line (\d+) in')
# Waits for its input to close, which happens however this process ends, and kills the entry.
GUARD = 'read -r _; kill -s KILL -- "-$0"'
# There is one game for each core, and a thread that spins would use up the processor time.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Limits:
    """For one program in one game."""

    cpu: int = 5  # seconds
    wall: int = 60  # seconds, of its own turns
    memory: int = 2048  # MiB

    def impose(self) -> None:
        """The system's limits on memory count what is only reserved, so that one is watched."""
        import resource  # only Unix has it

        for kind, soft, hard in [(resource.RLIMIT_CPU, self.cpu, self.cpu + 1),
                                 (resource.RLIMIT_FSIZE, LARGEST_FILE, LARGEST_FILE),
                                 (resource.RLIMIT_CORE, 0, 0)]:
            with suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(kind, (soft, hard))


def environment_for(limits: Limits | None) -> dict[str, str]:
    # An installed kit is found anyway, and its neighbours must not hide the standard library.
    is_installed = str(KIT.parent) in [*site.getsitepackages(), site.getusersitepackages()]
    paths = filter(None, ["" if is_installed else str(KIT.parent), os.environ.get("PYTHONPATH")])
    variables = {**(ONE_THREAD if limits else {}), **os.environ,
                 "PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"}
    if program := native.find_program():  # by which it finds the library from another folder
        variables["GRIDCHASE"] = program
    return variables


class Process:
    """With all that it starts. Without limits, it shares our standard error and input."""

    def __init__(self, command: list[str], folder: Path, limits: Limits | None) -> None:
        self._folder = folder
        self.status: int | None = None  # once it has ended
        self.cpu_seconds = 0.0  # likewise
        self.log = ""  # once it has been stopped: the end of its standard error
        self.log_size = 0
        self._log_file = tempfile.TemporaryFile()
        self._stack_file = tempfile.TemporaryFile(buffering=0)
        self._stack = ""
        shared = {STACK_VARIABLE: os.dup(self._stack_file.fileno())}
        if not limits and sys.stdin:
            shared[INPUT_VARIABLE] = os.dup(0)
        try:
            self._popen = subprocess.Popen(
                command, cwd=folder, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=self._log_file if limits else None, start_new_session=True,
                env=environment_for(limits) | {name: str(fd) for name, fd in shared.items()},
                pass_fds=tuple(shared.values()), preexec_fn=limits.impose if limits else None)
        except OSError:
            self._log_file.close()
            self._stack_file.close()
            raise
        finally:
            for descriptor in shared.values():
                os.close(descriptor)
        self._guard = subprocess.Popen(["/bin/sh", "-c", GUARD, str(self._popen.pid)],
                                       stdin=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                       start_new_session=True)
        assert self._popen.stdin and self._popen.stdout
        self.input, self.output = self._popen.stdin, self._popen.stdout

    def _collect(self, flags: int) -> None:
        """Unlike Popen's own wait, this tells the processor time."""
        if self.status is None:
            pid, status, usage = os.wait4(self._popen.pid, flags)
            if pid:
                self.status = self._popen.returncode = os.waitstatus_to_exitcode(status)
                self.cpu_seconds = usage.ru_utime + usage.ru_stime

    def ends_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        self._collect(os.WNOHANG)
        while self.status is None and time.monotonic() < deadline:
            time.sleep(0.002)
            self._collect(os.WNOHANG)
        return self.status is not None

    def memory(self) -> int:
        """The bytes that the largest of its processes really uses. Only Linux tells."""
        pages = 0
        for name in glob.glob("[0-9]*", root_dir="/proc"):
            with suppress(OSError):  # it has just ended
                if os.getpgid(int(name)) == self._popen.pid:
                    pages = max(pages, int(Path("/proc", name, "statm").read_text().split()[1]))
        return pages * os.sysconf("SC_PAGE_SIZE")

    def _read_stack(self) -> None:
        self._stack_file.seek(0)
        self._stack = self._stack_file.read(KEPT_LOG_BYTES).decode("unicode_escape", "replace")
        self._stack_file.seek(0)
        self._stack_file.truncate()

    def running_line(self) -> str:
        """As in "line 3 of mine.py". Empty unless it is a Python entry, and not being debugged."""
        if not self.ends_within(0):
            os.kill(self._popen.pid, signal.SIGURG)  # which any other program ignores
            time.sleep(STACK_SECONDS)
            self._read_stack()
        frames = [(Path(file), line) for file, line in FRAME.findall(self._stack)]
        if any(file.name == "bdb.py" for file, _ in frames):
            return ""
        own = (f"line {line} of {file.name}" for file, line in frames
               if self._folder in file.parents and KIT not in file.parents
               and "site-packages" not in file.parts)
        return next(own, "")

    def stop(self, grace: float = 0) -> None:
        """Ends it and all that it has started, after this many seconds to end by itself."""
        if self._log_file.closed:
            return
        self.input.close()
        self.ends_within(grace)
        with suppress(ProcessLookupError, PermissionError):  # they have all ended
            os.killpg(self._popen.pid, signal.SIGKILL)
        self._guard.kill()
        self._guard.communicate()
        self._collect(0)
        self.output.close()
        with self._stack_file:
            self._read_stack()
        with self._log_file as log:
            self.log_size = log.seek(0, os.SEEK_END)
            log.seek(max(0, self.log_size - KEPT_LOG_BYTES))
            self.log = log.read().decode(errors="replace")
