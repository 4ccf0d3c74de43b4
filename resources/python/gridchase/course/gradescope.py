"""Makes a Gradescope autograder, and is what runs inside it: python -m THIS /autograder"""

import io
import json
import stat
import sys
import zipfile
from pathlib import Path
from typing import Any

from gridchase.course.assignment import Assignment, load
from gridchase.course.marking import how_to_repeat, marks_of, seed_for
from gridchase.grading.download import submission_at
from gridchase.grading.players import UsageError

# The wheel is only unpacked, so an image needs neither pip nor a package index.
SETUP = """#!/bin/sh
set -e
if ! command -v python3 >/dev/null; then
    apt-get update
    apt-get install --yes python3
fi
cd /autograder/source
python3 -m zipfile --extract wheel/*.whl kit
PYTHONPATH=kit python3 -c 'import gridchase'
"""
RUN = """#!/bin/sh
PYTHONPATH=/autograder/source/kit exec python3 -m gridchase.course.gradescope /autograder
"""
NEEDED_IN_WHEEL = {"gridchase/libgridchase.so", "gridchase/course/gradescope.py"}


def require_fitting(wheel: Path) -> None:
    try:
        with zipfile.ZipFile(wheel) as packed:
            if NEEDED_IN_WHEEL <= set(packed.namelist()):
                return
    except zipfile.BadZipFile:
        pass
    raise UsageError(f"{wheel} is not the Linux wheel of a Gridchase that has the labs")


def autograder(assignment: Assignment, wheel: Path) -> bytes:
    require_fitting(wheel)
    scripts = {"setup.sh": SETUP.encode(), "run_autograder": RUN.encode()}
    files = {f"assignment/{name}": content
             for name, content in assignment.contents(with_hidden=True).items()}
    files[f"wheel/{wheel.stem}.whl"] = wheel.read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in {**scripts, **files}.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the permissions would not count
            member.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def students_in(root: Path) -> str:
    """The same at each of their submissions. A lecturer's trial run has none."""
    metadata = root / "submission_metadata.json"
    users = json.loads(metadata.read_bytes()).get("users") if metadata.exists() else None
    return " ".join(sorted(str(user.get("id")) for user in users or []))


def results_in(root: Path) -> dict[str, Any]:
    assignment, seed = load(root / "source" / "assignment"), seed_for(students_in(root))
    with submission_at(root / "submission") as submission:
        marks = list(marks_of(assignment, submission, seed))
    return {"output": how_to_repeat(seed), "output_format": "text", "test_output_format": "text",
            "tests": [{"name": mark.question.title, "score": mark.points,
                       "max_score": mark.question.points, "output": mark.text(),
                       "visibility": "after_published" if mark.question.is_hidden else "visible"}
                      for mark in marks]}


def main(root: Path) -> None:
    results = json.dumps(results_in(root))
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(results, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
