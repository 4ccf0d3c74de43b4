"""How Moodle and Canvas name the files of a download."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

# "Ann Lee_101_assignsubmission_file" is a folder. Without folders, the file's own name follows.
MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z0-9]+)"
                    r"(_(?P<file>.*))?")
# "leeann_LATE_101_9001_cat.py" has the numbers of the student and of the file.
CANVAS = re.compile(r"((?P<name>[^\s.]*?)_)??(?P<late>LATE_|late_)?"
                    r"(?P<id>(?<=_)\d+|anon_[A-Za-z0-9]{5})_"
                    r"(\d{3,}_(?P<file>.+)|(?P<kind>text|link)\.html)")
# Canvas adds "-1" to a name that the student has used before, or a UUID after many times.
# A browser adds " (2)".
ADDITIONS = re.compile(r"(-\d{1,2}|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\(\d+\))+$")


@dataclass(frozen=True)
class Upload:
    """What the name of one file or folder of a download says."""

    student: str
    id: str
    is_late: bool
    file: str  # the name without what the platform has put before it; empty for a folder
    is_typed: bool  # into the platform's own page, so that it is no file of the student's
    is_canvas: bool = False


def upload_called(name: str) -> Upload | None:
    name = unicodedata.normalize("NFC", name)
    if found := MOODLE.fullmatch(name):
        return Upload(found["name"], found["id"] or "", False, found["file"] or "",
                      found["kind"] != "file")
    if found := CANVAS.fullmatch(name):
        return Upload(found["name"] or "anonymous", found["id"], bool(found["late"]),
                      found["file"] or "", bool(found["kind"]), is_canvas=True)
    return None


def first_names(names: list[str], code: bytes) -> dict[str, str]:
    """What one student's files were called before a number was added.

    A number stays if it tells two files apart, or if the student's code has it too.
    """
    def without_additions(path: Path) -> str:
        suffix = ".py" if path.suffix.lower() == ".py" else path.suffix
        return (ADDITIONS.sub("", path.stem) or path.stem) + suffix

    first = {name: without_additions(Path(name)) for name in names}
    uses = Counter(name.casefold() for name in first.values())
    return {name: name if uses[was.casefold()] > 1 or name.encode() in code else was
            for name, was in first.items()}
