"""Loads a student's file much as `python3 FILE` would."""

import os
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# Not "__main__", or the file's own tests would run. This is what multiprocessing calls the main
# module in a new process, so the file's functions and classes are found there too.
MODULE_NAME = "__mp_main__"


def let_own_modules_win(folder: str, stem: str) -> None:
    """A file beside it comes before a standard module that only the kit has imported."""
    sys.path.insert(0, folder)
    for file in os.listdir(folder):
        name, suffix = os.path.splitext(file)
        spec = getattr(sys.modules.get(name), "__spec__", None)
        if suffix == ".py" and name not in (stem, "gridchase") and spec and spec.has_location:
            del sys.modules[name]


def load_function(path: str, name: str) -> Callable[..., Any]:
    path = os.path.abspath(path)
    folder, file = os.path.split(path)
    stem = os.path.splitext(file)[0]
    module = ModuleType(MODULE_NAME)
    module.__file__, loader = path, SourceFileLoader(MODULE_NAME, path)
    module.__loader__ = loader
    let_own_modules_win(folder, stem)
    sys.modules.update(dict.fromkeys([MODULE_NAME, "__main__", "__entry__"], module))
    if stem not in sys.stdlib_module_names:
        sys.modules.setdefault(stem, module)
    sys.argv = [path]
    loader.exec_module(module)
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        sys.exit(f"{file} has no function called {name}")
    return function


class NumpySeeder:
    """Seeds numpy.random as it is imported. To import it for every entry would be slow."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(self, name: str, path: Sequence[str] | None,
                  target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and spec.loader:
            self._execute = spec.loader.exec_module
            setattr(spec.loader, "exec_module", self._execute_and_seed)
        return spec

    def _execute_and_seed(self, module: ModuleType) -> None:
        self._execute(module)
        module.seed(self._seed)
        # Where default_rng() gets a seed if it is given none.
        module.bit_generator.randbits = random.Random(self._seed).getrandbits


def seed_generators(seed: int) -> None:
    random.seed(seed)
    sys.meta_path.insert(0, NumpySeeder(seed))


def print_own_traceback(error: BaseException) -> None:
    """Without the lines of this kit, which would bury those that matter."""
    report = traceback.TracebackException.from_exception(error)
    kit = os.path.dirname(__file__) + os.sep
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith((kit, "<"))]
    sys.stderr.writelines(report.format())
