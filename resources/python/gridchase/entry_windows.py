"""How an entry on Windows takes what its referee hands it."""

import _thread
import _winapi
import msvcrt
import os
import sys
import traceback

EVENT_VARIABLE = "GRIDCHASE_STACK_EVENT"  # which the referee sets to ask for the running line


def inherited(handle: str) -> int:
    return msvcrt.open_osfhandle(int(handle), 0)


def report_lines(descriptor: int) -> None:
    """In the words of faulthandler. Being a thread, it cannot answer from within a long call."""
    request, main_thread = int(os.environ.pop(EVENT_VARIABLE)), _thread.get_ident()

    def answer() -> None:
        while _winapi.WaitForSingleObject(request, _winapi.INFINITE) == _winapi.WAIT_OBJECT_0:
            frames = traceback.walk_stack(sys._current_frames()[main_thread])
            lines = [f'File "{frame.f_code.co_filename}", line {line} in' for frame, line in frames]
            os.write(descriptor, b"\n".join(line.encode("unicode_escape") for line in lines))

    _thread.start_new_thread(answer, ())
