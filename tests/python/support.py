import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

COMMANDS = Path(os.environ["GRIDCHASE"]).parent
HERE = Path(__file__).parent


class InFolder(unittest.TestCase):
    """Each test has an empty folder of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def put(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        if text.startswith("#!"):
            path.chmod(0o755)
        return path

    def command(self, line):
        name, *words = line.split()
        return subprocess.run([COMMANDS / name, *words], cwd=self.folder, text=True,
                              capture_output=True)
