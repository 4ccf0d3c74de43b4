"""A copy of an entry for one game, so that what it writes reaches no other game or entry."""

import importlib.util
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gridchase.grading.limits import MEBIBYTE
from gridchase.grading.program import Fault
from gridchase.grading.system import link


@cache
def hides_a_module(path: Path) -> bool:
    """Whether Python would import this file or folder in place of an installed module."""
    name = path.name.removesuffix(".py")
    if not name.isidentifier() or path.suffix != ".py" and not os.path.isfile(path / "__init__.py"):
        return False
    return name in sys.modules or bool((spec := importlib.util.find_spec(name)) and spec.origin)


def copy_file(source: str, target: str) -> None:
    """A pipe is only linked."""
    if os.path.isfile(source):
        shutil.copy(source, target)
    else:
        link(Path(source), Path(target))


def is_small_data(path: Path) -> bool:
    """Such as a log or a table of weights, which an entry may well write to."""
    return (os.path.isfile(path) and path.suffix != ".py" and os.access(path, os.R_OK)
            and os.path.getsize(path) < MEBIBYTE)


@contextmanager
def private_copy(entry: Path) -> Iterator[Path]:
    """Its neighbours are put beside it, since it may use one as a helper or for data."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(os.path.realpath(folder), entry.name)
        try:
            if entry.is_dir():
                shutil.copytree(entry, copy, symlinks=True, copy_function=copy_file,
                                ignore=shutil.ignore_patterns(".git"))
            else:
                copy_file(str(entry), str(copy))
        except (shutil.Error, PermissionError, RecursionError):
            raise Fault(f"cannot be started: not all of {entry.name} can be read") from None
        for neighbour in entry.parent.iterdir():
            if neighbour == entry or hides_a_module(neighbour):
                continue
            if is_small_data(neighbour):
                shutil.copy(neighbour, copy.parent)
            else:
                link(neighbour, copy.with_name(neighbour.name))
        yield copy
