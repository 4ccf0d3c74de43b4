"""A class's work, as a folder or as Moodle or Canvas gives it, sorted by student.

The download is only read. What must be unpacked or renamed goes to a temporary folder.
"""

import os
import shutil
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from gridchase.grading.contents import (file_defining, files_in, is_document, is_executable,
                                        is_program, is_python, is_zip, start_of, wrong_form_of)
from gridchase.grading.platforms import Upload, first_names, upload_called
from gridchase.grading.players import UsageError
from gridchase.grading.system import RUN_NAMES
from gridchase.grading.unpack import Allowance, BadZip, is_clutter, parts_of, portable_name, unpack

__all__ = ["Download", "Skipped", "Submission", "file_defining", "submission_at", "submissions_in"]

STUDENT_MIB, STUDENT_FILES = 200, 5_000
DOWNLOAD_MIB, DOWNLOAD_FILES = 4_096, 200_000  # with the zips of all its students
DEEPEST_ZIP = 3  # of a student's, one inside the other
NAMED_FILES = 3  # in a message


@dataclass(frozen=True)
class Submission:
    name: str  # of the student, or of the file or folder
    id: str  # from the platform, or empty
    is_late: bool
    path: Path  # the student's file, or one folder with their files, unpacked and renamed
    problem: str = ""  # why it cannot be used
    warning: str = ""  # why a part of it cannot
    sources: tuple[Path, ...] = ()  # as they lie in the download
    label: str = ""  # fit for a file's name, and no other submission has it


class Skipped(NamedTuple):
    path: Path
    reason: str


class Download(NamedTuple):
    submissions: list[Submission]
    skipped: list[Skipped]


class Wanted(NamedTuple):
    """The kind of file that a submission must have."""

    noun: str
    matches: Callable[[Path], bool]


PROGRAM = Wanted("program", is_program)


def _children(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not is_clutter(path.name))


def _unused(path: Path) -> Path:
    while os.path.lexists(path):
        path = path.with_stem(path.stem + "_")
    return path


def _copy(source: Path, target: Path) -> None:
    for file in files_in(source):
        copy = _unused(target / file.relative_to(source))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
        if is_executable(file):
            copy.chmod(0o755)


def _restore_names(folder: Path) -> None:
    files = [path for path in _children(folder) if path.is_file()]
    code = b"".join(start_of(file) for file in files if is_python(file))
    for name, first in first_names([file.name for file in files], code).items():
        if name != first and not (folder / first).is_dir():
            (folder / name).replace(folder / first)


def _innermost(folder: Path) -> Path:
    """Goes into a folder that lies alone, or beside the zip that it came from."""
    while os.access(folder, os.R_OK | os.X_OK) and folder.is_dir():
        inside = [path for path in _children(folder) if not is_zip(path)]
        if len(inside) != 1 or inside[0].is_symlink() or not inside[0].is_dir():
            break
        folder = inside[0]
    return folder


def _is_download(path: Path) -> bool:
    """Whether this folder or zip has the uploads of several students."""
    try:
        if is_zip(path):
            with zipfile.ZipFile(path) as packed:
                names = [part for member in packed.infolist() for part in parts_of(member)[:2]]
        else:
            names = os.listdir(path)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False
    uploads = [upload_called(name) for name in names if not is_clutter(name)]
    return len({(upload.student, upload.id) for upload in uploads if upload}) > 1


def _only_look_like_canvas(uploads: dict[Path, Upload]) -> bool:
    """As lab_1_20231234_ann.py and lab_1_20231235_bob.py do. One student's files of one kind
    would use each other."""
    code = b"".join(start_of(source) for source in uploads if is_python(source))
    return (len(uploads) > 1 and len({source.suffix for source in uploads}) == 1
            and all(upload.is_canvas for upload in uploads.values())
            and not any(b"import " + stem in code or b"from " + stem in code for stem in (
                os.fsencode(Path(upload.file).stem.split("-")[0]) for upload in uploads.values())))


class _Sorter:
    def __init__(self, scratch: Path, wanted: Wanted) -> None:
        self._scratch, self._wanted = scratch, wanted
        self._allowance = Allowance(DOWNLOAD_MIB, DOWNLOAD_FILES)

    def _new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="", dir=self._scratch))

    def _unpack_all(self, folder: Path, allowance: Allowance, depth: int = 1) -> Iterator[str]:
        """Each zip goes into a folder beside it. Yields why one does not."""
        for archive in filter(is_zip, files_in(folder)):
            target = _unused(archive.with_name(f"{archive.stem}_zip"))
            try:
                if depth > DEEPEST_ZIP:
                    raise BadZip(f"lies inside {DEEPEST_ZIP} other zips, which is too deep")
                unpack(archive, target, allowance, self._allowance)
            except BadZip as reason:
                shutil.rmtree(target, ignore_errors=True)
                yield f"{archive.name} {reason}"
            else:
                yield from self._unpack_all(target, allowance, depth + 1)

    def _finish(self, submission: Submission, is_copy: bool, was_typed: bool = False) -> Submission:
        path, allowance = submission.path, Allowance(STUDENT_MIB, STUDENT_FILES)
        troubles = list(self._unpack_all(path, allowance)) if is_copy else []
        files = files_in(path)
        troubles += filter(None, map(wrong_form_of, files))
        trouble = "; ".join(troubles[:NAMED_FILES])
        if any(map(self._wanted.matches, files)):
            return replace(submission, path=_innermost(path), warning=trouble)
        names = [file.name for file in files[:NAMED_FILES]] + ["…"] * (len(files) > NAMED_FILES)
        instead = ", ".join(names) or "text or a link that was typed in" * was_typed
        lack = f"there is no {self._wanted.noun}, only {instead}" if instead else "it is empty"
        return replace(submission, problem=trouble or lack)

    def plain(self, source: Path) -> Submission:
        """It stays where it is, unless it has something to unpack."""
        name = source.name if os.path.isdir(source) else source.stem
        submission = Submission(name, "", False, source, sources=(source,))
        if not os.path.isdir(source) and not os.path.isfile(source):
            return replace(submission, problem="it is a broken link, or no ordinary file")
        if not any(map(is_zip, files_in(source))):
            return self._finish(submission, is_copy=False)
        folder = self._new_folder()
        try:
            _copy(source, folder if source.is_dir() else folder / source.name)
        except PermissionError:
            return replace(submission, problem=f"not all of {source.name} can be read")
        return self._finish(replace(submission, path=folder), is_copy=True)

    def uploaded(self, uploads: dict[Path, Upload]) -> Submission:
        files = {source: upload for source, upload in uploads.items() if not upload.is_typed}
        folder, first = self._new_folder(), next(iter(uploads.values()))
        submission = Submission(first.student, first.id,
                                any(upload.is_late for upload in uploads.values()), folder,
                                sources=tuple(files or uploads))
        for source, upload in files.items():
            try:
                is_whole_folder = os.path.isdir(source) and not upload.file
                _copy(source, folder if is_whole_folder else folder / portable_name(upload.file))
            except PermissionError:
                return replace(submission, problem=f"not all of {source.name} can be read")
        _restore_names(folder)
        return self._finish(submission, is_copy=True, was_typed=len(files) < len(uploads))

    def items_of(self, download: Path, results: Path | None) -> list[Path]:
        """What lies at its top, once its wrappings are off."""
        was_zip = is_zip(download)
        if was_zip:
            archive, download = download, self._new_folder()
            try:
                unpack(archive, download, self._allowance)
            except BadZip as reason:
                raise UsageError(f"{archive} {reason}") from None
        elif not download.is_dir():
            raise UsageError(f"{download} is not a folder or a .zip")
        items = [path for path in _children(download)
                 if not results or os.path.realpath(path) != os.path.realpath(results)]
        if len(items) == 1 and not upload_called(items[0].name):
            is_zipped_class = was_zip and items[0].is_dir() and not any(
                (items[0] / name).exists() for name in ("main.py", *RUN_NAMES))
            if is_zipped_class or _is_download(items[0]):
                return self.items_of(items[0], results)
        return items

    def why_skipped(self, item: Path) -> str:
        if _is_download(item):
            return "it is a download of its own"
        if not os.path.isfile(item):
            return ""
        is_work = not is_document(item) or self._wanted.matches(item) or wrong_form_of(item)
        return "" if is_work else f"it is no {self._wanted.noun}"


def _labelled(submissions: list[Submission]) -> Iterator[Submission]:
    uses: Counter[str] = Counter()
    for submission in submissions:
        label = portable_name(f"{submission.name} {submission.id}".strip())
        uses[label.casefold()] += 1
        count = uses[label.casefold()]
        yield replace(submission, label=label + f" ({count})" * (count > 1))


@contextmanager
def _sorter(wanted: Wanted) -> Iterator[_Sorter]:
    with tempfile.TemporaryDirectory(prefix="gridchase-", ignore_cleanup_errors=True) as scratch:
        yield _Sorter(Path(scratch), wanted)


@contextmanager
def submissions_in(download: Path, results: Path | None = None,
                   wanted: Wanted = PROGRAM) -> Iterator[Download]:
    """From a folder or a zip. The paths last as long as the block.

    The folder of results is passed over, in case it lies in the download.
    """
    with _sorter(wanted) as sorter:
        submissions, skipped = [], []
        students: dict[tuple[str, str], dict[Path, Upload]] = {}
        for item in sorter.items_of(Path(os.path.abspath(download)), results):
            if upload := upload_called(item.name):
                students.setdefault((upload.student, upload.id), {})[item] = upload
            elif reason := sorter.why_skipped(item):
                skipped.append(Skipped(item, reason))
            else:
                submissions.append(sorter.plain(item))
        if len(students) == 1 and _only_look_like_canvas(uploads := [*students.values()][0]):
            submissions += map(sorter.plain, uploads)
        else:
            submissions += map(sorter.uploaded, students.values())
        submissions.sort(key=lambda submission: submission.sources[0])
        yield Download(list(_labelled(submissions)), skipped)


@contextmanager
def submission_at(path: Path, wanted: Wanted = PROGRAM) -> Iterator[Submission]:
    """One student's file, folder or zip, with every zip in it unpacked."""
    with _sorter(wanted) as sorter:
        yield next(_labelled([sorter.plain(Path(os.path.abspath(path)))]))
