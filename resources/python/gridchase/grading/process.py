"""An entry's processes, with what they write to standard error and the line that they are at."""

import os
import re
import site
import tempfile
import time
from pathlib import Path

from gridchase import native
from gridchase.grading.limits import LARGEST_FILE, MEBIBYTE, Limits
from gridchase.grading.system import Child

__all__ = ["LARGEST_FILE", "MEBIBYTE", "Limits", "Process"]

KEPT_LOG_BYTES = 8000
STACK_SECONDS, STACK_TRIES = 0.1, 5  # for it to say which line is running
KIT = Path(__file__).parents[1]
FRAME = re.compile(r'File "(.*)", line (\d+) in')
# There is one game for each core, and a thread that spins would use up the processor time.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def environment_for(limits: Limits | None) -> dict[str, str]:
    # An installed kit is found anyway, and its neighbours must not hide the standard library.
    is_installed = str(KIT.parent) in [*site.getsitepackages(), site.getusersitepackages()]
    paths = filter(None, ["" if is_installed else str(KIT.parent), os.environ.get("PYTHONPATH")])
    variables = {**(ONE_THREAD if limits else {}), **os.environ,
                 "PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0",
                 "PYTHONIOENCODING": "utf-8"}
    if program := native.find_program():  # by which it finds the library from another folder
        variables["GRIDCHASE"] = program
    return variables


class Process(Child):
    """With all that it starts. Without limits, it shares our standard error and input."""

    def __init__(self, command: list[str], folder: Path, limits: Limits | None) -> None:
        self._folder = folder
        self.log = ""  # once it has been stopped: the end of its standard error
        self._log_size = 0
        self._log_file = tempfile.TemporaryFile()
        self._stack_file = tempfile.TemporaryFile(buffering=0)
        self._stack = ""
        try:
            super().__init__(command, folder, environment_for(limits), limits,
                             self._log_file if limits else None, self._stack_file)
        except OSError:
            self._log_file.close()
            self._stack_file.close()
            raise

    @property
    def log_size(self) -> int:
        if not self._log_file.closed:
            self._log_size = os.fstat(self._log_file.fileno()).st_size
        return self._log_size

    def ends_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        self.update()
        while self.status is None and time.monotonic() < deadline:
            time.sleep(0.002)
            self.update()
        return self.status is not None

    def _read_stack(self) -> None:
        self._stack_file.seek(0)
        self._stack = self._stack_file.read(KEPT_LOG_BYTES).decode("unicode_escape", "replace")
        self._stack_file.seek(0)
        self._stack_file.truncate()

    def running_line(self) -> str:
        """As in "line 3 of mine.py". Empty unless it is a Python entry, and not being debugged."""
        if not self.ends_within(0):
            self.ask_for_stack()
            for _ in range(STACK_TRIES):
                time.sleep(STACK_SECONDS)
                if os.fstat(self._stack_file.fileno()).st_size:
                    break
        if not self._stack_file.closed:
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
        self.close_input()
        self.ends_within(grace)
        self.kill()
        with self._stack_file:
            self._read_stack()
        with self._log_file as log:
            log.seek(max(0, self.log_size - KEPT_LOG_BYTES))
            self.log = log.read(KEPT_LOG_BYTES).decode(errors="replace").replace(os.linesep, "\n")
