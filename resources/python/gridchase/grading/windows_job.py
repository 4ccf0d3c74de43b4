"""A job object, which is how Windows keeps a process together with all that it starts."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import c_int32, c_int64, c_size_t, c_uint32, c_void_p
from typing import Any, TypeVar

# The names and numbers of winnt.h.
JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # with no dialog
JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
PROCESS_ALL_ACCESS = 0x1FFFFF
TICKS_PER_SECOND = 10_000_000

Information = TypeVar("Information", "Accounting", "ProcessIds")
kernel32, ntdll = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.WinDLL("ntdll")


class Accounting(ctypes.Structure):
    KIND = 1  # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
    _fields_ = [("user_ticks", c_int64), ("kernel_ticks", c_int64), ("rest", c_int64 * 4)]


class ProcessIds(ctypes.Structure):
    KIND = 3  # JOBOBJECT_BASIC_PROCESS_ID_LIST
    _fields_ = [("assigned", c_uint32), ("count", c_uint32), ("ids", c_size_t * 1024)]


class JobLimits(ctypes.Structure):
    KIND = 9  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on a 64-bit system
    _fields_ = [("times", c_int64 * 2), ("flags", c_uint32), ("rest", c_int64 * 15)]


class MemoryCounters(ctypes.Structure):  # PROCESS_MEMORY_COUNTERS
    _fields_ = [("size", c_uint32), ("faults", c_uint32), ("peak", c_size_t),
                ("working_set", c_size_t), ("rest", c_size_t * 6)]


def call(name: str, *arguments: Any) -> int:
    """A function of kernel32 that gives 0 when it fails. Handles need only 32 bits."""
    function = getattr(kernel32, name)
    function.restype = c_int32
    if not (result := function(*arguments)):
        raise ctypes.WinError(ctypes.get_last_error())
    return int(result)


@contextmanager
def opened(process_id: int) -> Iterator[c_void_p]:
    process = c_void_p(call("OpenProcess", PROCESS_ALL_ACCESS, False, process_id))
    try:
        yield process
    finally:
        call("CloseHandle", process)


class Job:
    """Its processes are killed when it is closed, which happens however this process ends."""

    def __init__(self, suspended_process_id: int) -> None:
        """The process goes on only once it is in the job, so none of its children can escape."""
        self._handle = c_void_p(call("CreateJobObjectW", None, None))
        limits = JobLimits(flags=JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                           | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION)
        call("SetInformationJobObject", self._handle, limits.KIND, ctypes.byref(limits),
             ctypes.sizeof(limits))
        with opened(suspended_process_id) as process:
            call("AssignProcessToJobObject", self._handle, process)
            ntdll.NtResumeProcess(process)

    def _query(self, answer: Information) -> Information:
        with suppress(OSError):  # a list that is too long is still filled
            call("QueryInformationJobObject", self._handle, answer.KIND, ctypes.byref(answer),
                 ctypes.sizeof(answer), None)
        return answer

    def cpu_seconds(self) -> float:
        """Of all its processes together. Wine always says 0."""
        used = self._query(Accounting())
        return float(used.user_ticks + used.kernel_ticks) / TICKS_PER_SECOND

    def largest_working_set(self) -> int:
        listed, largest = self._query(ProcessIds()), 0
        for process_id in listed.ids[:listed.count]:
            counters = MemoryCounters()
            with suppress(OSError), opened(process_id) as process:  # it may have just ended
                call("K32GetProcessMemoryInfo", process, ctypes.byref(counters),
                     ctypes.sizeof(counters))
            largest = max(largest, counters.working_set)
        return largest

    def close(self) -> None:
        call("CloseHandle", self._handle)
