"""Grading on Windows, where an entry is a job. system_unix.py says what each part is for."""

import _winapi
import msvcrt
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from gridchase.entry import INPUT_VARIABLE, STACK_VARIABLE
from gridchase.entry_windows import EVENT_VARIABLE
from gridchase.grading.limits import Limits
from gridchase.grading.threaded_pipes import ThreadedPipes
from gridchase.grading.windows_job import Job, call

MOST_JOBS = 60  # Windows waits for at most 64 things at once
RUN_NAMES = ("run.exe", "run.bat", "run.cmd")
CREATE_SUSPENDED = 0x4
LEAST_CRASH_STATUS = 0xC0000000


def lock(file: IO[bytes]) -> None:
    file.seek(1 << 30)  # far past the end, since nobody else can read a locked byte
    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)


def link(original: Path, name: Path) -> None:
    """Symbolic links need a privilege. Where no other kind works, only Python files are copied."""
    try:
        if original.is_dir():
            _winapi.CreateJunction(str(original), str(name))
        else:
            os.link(original, name)
    except OSError:
        if original.suffix == ".py":
            with suppress(OSError):
                shutil.copyfile(original, name)


def may_run(file: Path) -> bool:
    return "run" + file.suffix.lower() in RUN_NAMES


def inheritable_handle(descriptor: int, until_started: ExitStack) -> int:
    until_started.callback(os.close, copy := os.dup(descriptor))
    os.set_inheritable(copy, True)
    return msvcrt.get_osfhandle(copy)


class Child(ThreadedPipes):
    def __init__(self, command: list[str], folder: Path, environment: dict[str, str],
                 limits: Limits | None, log: IO[bytes] | None, stack: IO[bytes]) -> None:
        self.status: int | None = None
        self.cpu_seconds = 0.0  # so far: nothing ends it at the limit, so the referee watches this
        self._stack_request = call("CreateEventW", None, False, False, None)
        os.set_handle_inheritable(self._stack_request, True)
        with ExitStack() as until_started:
            shared = {STACK_VARIABLE: inheritable_handle(stack.fileno(), until_started),
                      EVENT_VARIABLE: self._stack_request}
            if not limits and sys.stdin:
                shared[INPUT_VARIABLE] = inheritable_handle(0, until_started)
            # In a group of its own, it does not hear Ctrl+C.
            self._popen = subprocess.Popen(
                command, cwd=folder, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=log, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED,
                env=environment | {name: str(handle) for name, handle in shared.items()},
                startupinfo=subprocess.STARTUPINFO(
                    lpAttributeList={"handle_list": list(shared.values())}))
        self._job = Job(self._popen.pid)
        assert self._popen.stdin and self._popen.stdout
        super().__init__(self._popen.stdin, self._popen.stdout)

    def update(self) -> None:
        if self.status is None:
            self.status = self._popen.poll()
            self.cpu_seconds = self._job.cpu_seconds()

    def memory(self) -> int:
        return self._job.largest_working_set()

    def ask_for_stack(self) -> None:
        call("SetEvent", self._stack_request)

    def was_ended_for_cpu(self) -> bool:
        return False

    def ending(self) -> str:
        status = self.status or 0
        return f"exit status {f'0x{status:X}' if status >= LEAST_CRASH_STATUS else status}"

    def kill(self) -> None:
        self.update()
        self._job.close()
        self.status = self._popen.wait()
        self.close_output()
        call("CloseHandle", self._stack_request)
