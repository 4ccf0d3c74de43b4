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

from gridchase.grading.process import LARGEST_FILE
from gridchase.grading.program import Fault


@cache
def hides_a_module(path: Path) -> bool:
    """Whether Python would import this file or folder in place of an installed module."""
    name = path.name.removesuffix(".py")
    if not name.isidentifier() or path.suffix != ".py" and not os.path.isfile(path / "__init__.py"):
        return False
    return name in sys.modules or bool((spec := importlib.util.find_spec(name)) and spec.origin)


def copy_file(source: str, target: str) -> None:
    """One that is too large for the entry to write to is only linked, and so is a pipe."""
    if os.path.isfile(source) and os.path.getsize(source) < LARGEST_FILE:
        shutil.copy2(source, target)
    else:
        os.symlink(source, target)


@contextmanager
def private_copy(entry: Path) -> Iterator[Path]:
    """Its neighbours are linked beside it, since it may use one as a helper or for data."""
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
            if neighbour != entry and not hides_a_module(neighbour):
                copy.with_name(neighbour.name).symlink_to(neighbour)
        yield copy
