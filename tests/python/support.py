import csv
import io
import json
import os
import subprocess
import tempfile
import textwrap
import unittest
import zipfile
from pathlib import Path

COMMANDS = Path(os.environ["GRIDCHASE"]).parent
HERE = Path(__file__).parent
RIGHT = "def cat(game):\n    return 'right'\n"
GRADE = "gridchase-grade class --map a.grid --level 1 --seeds 1 --steps 40"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    return content.getvalue()


class InFolder(unittest.TestCase):
    """Each test has an empty folder of its own."""

    def setUp(self):
        self.folder = Path(self.enter(tempfile.TemporaryDirectory()))

    def enter(self, context):
        """As enterContext, which Python 3.10 does not have."""
        self.addCleanup(context.__exit__, None, None, None)
        return context.__enter__()

    def put(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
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
        name, *words = line.split()
        return subprocess.run([COMMANDS / name, *words], cwd=self.folder, text=True,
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
