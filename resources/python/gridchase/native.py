"""The game's rules, as a C++ library in this process. Its source is in app/library."""

import ctypes
import os
import sys
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_ssize_t, c_uint, c_void_p, py_object
from typing import Any, NoReturn

from gridchase.errors import GameEnded, Refused

LIBRARY_NAME = "libgridchase" + (".dll" if sys.platform == "win32" else ".so")
PROGRAM_NAME = "gridchase" + (".exe" if sys.platform == "win32" else "")


def find_program() -> str | None:
    """The game with its window, which is no part of the wheel."""
    import shutil  # not sooner: an entry is started for each game, and never needs it

    found = shutil.which(os.environ.get("GRIDCHASE", PROGRAM_NAME))
    return found and os.path.realpath(found)


def find_library() -> str:
    """A wheel has it in the package. Otherwise it comes with the game, built or installed."""
    own = os.path.join(os.path.dirname(__file__), LIBRARY_NAME)
    if os.path.exists(own):
        return own
    if program := find_program():
        for folder in (".", "../lib/gridchase"):
            if os.path.exists(path := os.path.join(os.path.dirname(program), folder, LIBRARY_NAME)):
                return path
    raise ImportError(f"{LIBRARY_NAME} was not found. Install the kit's wheel, or build the game "
                      "and put its path in the environment variable GRIDCHASE")


# A PyDLL keeps the global lock during a call, and raises the exception that the call has set.
library = ctypes.PyDLL(find_library())


def declare(name: str, result: Any, *arguments: Any) -> Any:
    function = library["gridchase" + name]
    function.restype, function.argtypes = result, arguments
    return function


class Handle(c_void_p):
    """Owns one of the library's objects."""

    _free = staticmethod(declare("Free", None, c_void_p))

    def __del__(self) -> None:
        self._free(self)

    def __reduce__(self) -> NoReturn:
        """A copy of the address would free the object a second time."""
        raise TypeError("an object of the library cannot be copied by its address")


class Summary(ctypes.Structure):
    _fields_ = [(name, c_int) for name in ("status", "score", "awaited", "cat_x", "cat_y", "x", "y",
                                           "moves", "planks", "may_stay")]


class Extent(ctypes.Structure):
    _fields_ = [(name, c_int) for name in ("first", "last", "tick_ms")]


def _hand_over_python() -> None:
    api = ctypes.pythonapi
    functions = [api.PyBytes_FromStringAndSize, api.PyErr_SetString, api.PyErr_CheckSignals]
    parts: Any = [*(ctypes.cast(function, c_void_p).value for function in functions),
                  *map(id, [Refused, GameEnded, MemoryError, RuntimeError])]
    declare("SetUp", None, c_void_p)((c_void_p * len(parts))(*parts))


_hand_over_python()

start = declare("Start", Handle, c_char_p)
start_from_copy = declare("StartFromCopy", Handle, c_char_p)
greeting = declare("Greeting", py_object, Handle)
ask = declare("Ask", py_object, Handle, c_char_p, c_ssize_t)
recording = declare("Recording", py_object, Handle)
map_names_mode = declare("MapNamesMode", c_bool, Handle)
strategies = declare("Strategies", py_object)

board = declare("Board", Handle, c_char_p)
ways = declare("Ways", c_uint, Handle, c_int, c_int)
steps = declare("Steps", c_uint, Handle, c_int, c_int, c_int, c_int)
distances = declare("Distances", py_object, Handle, c_int, c_int)

state = declare("State", Handle, c_char_p, c_int)
after_step = declare("AfterStep", Handle, Handle, c_uint)
after_chaser = declare("AfterChaser", Handle, Handle, c_int, c_int)
after_line = declare("AfterLine", Handle, Handle, c_int, c_int, c_int, c_int)
summary = declare("Summary", Summary, Handle)
cells = declare("Cells", py_object, Handle, c_int)
fields = declare("Fields", py_object, Handle)
marks = declare("Marks", py_object, Handle)
values = declare("Values", py_object, Handle)
copy_of_state = declare("CopyOfState", py_object, Handle)
hash_of = declare("Hash", c_size_t, Handle)
are_equal = declare("AreEqual", c_bool, Handle, Handle)

playback = declare("Playback", Handle, c_char_p, c_char_p)
extent = declare("Extent", Extent, Handle)
state_at = declare("StateAt", Handle, Handle, c_int)

task = declare("Task", py_object, c_int)
batch = declare("Batch", Handle, c_char_p, c_int, c_int, c_int)
layout = declare("Layout", py_object, Handle)
play = declare("Play", None, Handle, c_void_p, c_void_p, c_void_p)
copy_of_environment = declare("CopyOfEnvironment", py_object, Handle, c_int)
adopt = declare("Adopt", None, Handle, c_int, c_char_p)
take_commands = declare("TakeCommands", py_object, Handle)
