"""Looks through what a student has handed in, without running any of it."""

import codecs
import os
import re
import symtable
import warnings
from collections.abc import Collection
from pathlib import Path

from gridchase.grading.system import may_run
from gridchase.grading.unpack import is_clutter

LONGEST_SOURCE = 4 << 20  # bytes that are read of a Python file
DEFINITION = re.compile(rb"^(?:\xef\xbb\xbf|\xff\xfe)?[ \t]*(?:def|class)\s+(\w+)", re.MULTILINE)
PROGRAM_STARTS = (b"#!", b"\x7fELF")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
# What Notepad, TextEdit and Word add to the name that they are given.
ADDED_SUFFIXES = (".txt", ".rtf", ".docx", ".pdf")
DOCUMENTS = (*ADDED_SUFFIXES, ".html", ".htm", ".md", ".csv", ".json", ".xlsx", ".png", ".jpg",
             ".grid", ".lay", ".chase", ".log")


def files_in(path: Path) -> list[Path]:
    """A file itself, or all below a folder but the clutter. The least deep come first."""
    found = [path]
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not is_clutter(name)
                      and not os.path.exists(Path(folder, name, "pyvenv.cfg"))]
        found += [Path(folder, name) for name in files if not is_clutter(name)]
    return sorted(filter(os.path.isfile, found), key=lambda file: (len(file.parts), file))


def start_of(file: Path, size: int = LONGEST_SOURCE) -> bytes:
    """Empty if it cannot be read."""
    try:
        with file.open("rb") as content:
            return content.read(size)
    except OSError:
        return b""


def is_python(file: Path) -> bool:
    return file.suffix.lower() == ".py"


def is_zip(file: Path) -> bool:
    return file.suffix.lower() == ".zip" and os.path.isfile(file)


def is_document(file: Path) -> bool:
    return file.suffix.lower() in DOCUMENTS or file.name.lower() in ("readme", "license")


def is_executable(file: Path) -> bool:
    """Or meant to be. On some disks every file has the permission, and a download loses it."""
    if is_document(file) or file.suffix.lower() in (*OTHER_ARCHIVES, ".zip", ".ipynb", ".py"):
        return False
    return may_run(file) or start_of(file, 4).startswith(PROGRAM_STARTS)


def is_program(file: Path) -> bool:
    return is_python(file) and not wrong_form_of(file) or is_executable(file)


def wrong_form_of(file: Path) -> str:
    """Why work that was handed in as this file cannot be used. Empty for any other file."""
    suffix = file.suffix.lower()
    if suffix in OTHER_ARCHIVES:
        return f"{file.name} is a {suffix} archive, and only a .zip is unpacked"
    if suffix == ".ipynb":
        return f"{file.name} is a notebook. Export it as a .py file"
    if suffix in ADDED_SUFFIXES and is_python(Path(file.stem)):
        return f"{file.name} was saved as a {suffix} file. Save it as plain text, as {file.stem}"
    if is_python(file) and start_of(file, 2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return f"{file.name} was saved as UTF-16, which Python cannot read. Save it as UTF-8"
    return ""


def _top_level_names(file: Path) -> tuple[set[str], set[str], set[str]] | None:
    """Those that it defines, those that it also assigns, and those that it also imports."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            source = start_of(file).decode("utf-8-sig", "replace")
            symbols = symtable.symtable(source, "entry", "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    assigned = {symbol.get_name() for symbol in symbols if symbol.is_assigned()}
    return ({symbol.get_name() for symbol in symbols if symbol.is_namespace()}, assigned,
            assigned | {symbol.get_name() for symbol in symbols if symbol.is_imported()})


def _is_in_kit(file: Path, top: Path) -> bool:
    """A copy of this kit has starter files that define the same names."""
    return any(folder.name == "gridchase" and os.path.exists(top / folder / "native.py")
               for folder in file.relative_to(top).parents)


def file_defining(path: Path, names: Collection[str], usual_name: str = "") -> Path | None:
    """The Python file, at or below this path, that defines the most of these names.

    Among equals, the one with the usual name comes first, and then the least deep. The usual file
    may also import the names. A file with a syntax error is judged by its `def` and `class` lines.
    """
    def merit(file: Path) -> tuple[int, bool, int]:
        is_usual = file.name.lower() == usual_name.lower()
        if found := _top_level_names(file):
            defined, assigned, known = (len(each.intersection(names)) for each in found)
            count = known if is_usual else assigned
            return count, is_usual and count > 0, defined
        lines = DEFINITION.findall(start_of(file).replace(b"\0", b""))  # as UTF-16 has them
        count = len({name.decode() for name in lines}.intersection(names))
        return count, is_usual, count

    merits = {file: merit(file) for file in files_in(path)
              if is_python(file) and not _is_in_kit(file, path)}
    candidates = [file for file in merits if any(merits[file])]
    return max(candidates, key=merits.__getitem__) if candidates else None
