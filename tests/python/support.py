import csv
import io
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
import zipfile
from pathlib import Path

COMMANDS = Path(os.environ["GRIDCHASE"]).parent
HERE = Path(__file__).parent
RIGHT = "def cat(game):\n    return 'right'\n"
GRADE = "gridchase-grade class --map a.grid --level 1 --seeds 1 --steps 40"
IS_WINDOWS = sys.platform == "win32"
RUN, RIGHT_SCRIPT = (("run.bat", "@echo step right\r\n" * 3) if IS_WINDOWS else
                     ("run", "#!/bin/sh\nwhile read -r state; do echo step right; done"))


def unix_only(reason):
    """Leaves a test out on Windows. To skip it would mark its whole suite as skipped."""
    return lambda test: None if IS_WINDOWS else test


def command_line(line):
    name, *words = line.split()
    if name == "gridchase":
        return [os.environ["GRIDCHASE"], *words]
    return [sys.executable] * IS_WINDOWS + [COMMANDS / name, *words]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    return content.getvalue()


class InFolder(unittest.TestCase):
    """Each test has an empty folder of its own."""

    def setUp(self):
        # Windows cannot remove the working directory of a process that is still ending.
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=IS_WINDOWS)
        self.folder = Path(self.enter(folder))

    def enter(self, context):
        """As enterContext, which Python 3.10 does not have."""
        self.addCleanup(context.__exit__, None, None, None)
        return context.__enter__()

    def put(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(text).encode())
        if text.startswith("#!"):
            path.chmod(0o755)
        return path

    def lay_out(self, files, folder="class"):
        for name, content in files.items():
            path = self.folder / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.folder / folder

    def command(self, line, typed=""):
        return subprocess.run(command_line(line), cwd=self.folder, encoding="utf-8",
                              capture_output=True, input=typed)


class Grading(InFolder):
    def setUp(self):
        super().setUp()
        self.put("a.grid", "C..F.......G\n")

    def table(self, name):
        with (self.folder / "grades" / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def grade(self, options):
        """Against one opponent, which is quicker than the ladder."""
        opponent = "auto" if "--as chasers" in options else "path"
        outcome = self.command(f"{GRADE} --against {opponent} {options}")
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        self.errors = outcome.stderr
        return {row["entry"]: row for row in self.table("standings.csv")}

    def replay(self, row):
        return json.loads(self.command(f"gridchase --headless grades/{row['recording']}").stdout)
