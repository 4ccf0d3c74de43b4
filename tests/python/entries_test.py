import shutil
import unittest

from support import GRADE, RIGHT, RIGHT_SCRIPT, RUN, Grading, zipped

from gridchase.grading.download import submissions_in
from gridchase.grading.entries import entries_in
from gridchase.grading.players import Player, Side

HELPED = "from helper import WAY\ndef cat(game): return WAY\n"
HELPER = "WAY = 'right'\n"
IDLE = "def chaser(game, me): return game.chasers[me]\n"


class EntriesTest(Grading):
    def test_a_download_is_graded_and_resumed_from_a_zip_or_a_folder(self):
        files = {
            "leeann_LATE_1_901_cat-1.py": HELPED, "leeann_LATE_1_902_helper (2).py": HELPER,
            "leeann_2_903_a.zip": zipped({"lab/main.py": "print('a test')", "lab/src/b.py": HELPED,
                                          "lab/src/helper.py": HELPER}),
            f"王伟_3_assignsubmission_file/{RUN}": RIGHT_SCRIPT,
            "bo_4_904_cat.py.txt": RIGHT, "cy_5_905_a.py": "", "cy_5_906_b.py": "",
            "index.html": "",
        }
        folder = self.lay_out(files)
        standings = self.grade("--as cat")
        self.assertEqual({row["id"]: (row["student"], row["late"], row["wins"])
                          for row in standings.values() if row["id"]},
                         {"1": ("leeann", "yes", "1"), "2": ("leeann", "", "1"),
                          "3": ("王伟", "", "1"), "4": ("bo", "", "0"), "5": ("cy", "", "0")})
        self.assertIn("saved as a .txt file", standings["bo_4_904_cat.py.txt"]["usual reason"])
        self.assertIn("no Python file has a function called cat",
                      standings["cy_5_905_a.py"]["usual reason"])
        self.assertIn("Skipped index.html: it is no program", self.errors)
        shutil.rmtree(folder)
        self.lay_out({"class.zip": zipped(files)})
        self.assertEqual(self.grade("--as cat"), standings)
        self.assertIn("6 of 6 games are in grades already", self.errors)

    def test_a_dry_run_says_what_it_would_start_and_writes_nothing(self):
        self.lay_out({"Ann_1_assignsubmission_file/lab/mine.py": "open('ran', 'w')\n" + RIGHT,
                      "Ann_1_assignsubmission_file/lab/other.py": RIGHT, "bo.rar": ""})
        printed = self.command(f"{GRADE} --as cat --dry-run").stdout
        self.assertRegex(printed, r"Ann +1 +mine.py +mine.py is started, but other.py also has")
        self.assertRegex(printed, r"bo.rar +bo.rar is a .rar archive")
        self.assertIn("9 games, against sight (ours), path (ours), pack (ours)", printed)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["a.grid", "class"])

    def test_what_ran_as_it_lay_keeps_its_name_and_its_key_in_the_journal(self):
        folder = self.lay_out({
            "a.py": RIGHT, "b/main.py": "from c import *", "b/c.py": RIGHT, "b/data.zip": "",
            f"c/{RUN}": "", "c/cat.py": RIGHT, "Ann_1_assignsubmission_file/main.py": RIGHT,
            "bo_2_901_cat.py": RIGHT, "hw_2024_1001_ann.py": RIGHT, "hw_2024_1002_bo.py": RIGHT})
        with submissions_in(folder) as download:
            entries = entries_in(download, Side.CAT)
        self.assertEqual([(entry.name, entry.digest) for entry in entries],
                         [(each.name, each.digest) for each in map(Player.at,
                                                                   sorted(folder.iterdir()))])

    def test_a_students_cat_does_not_meet_their_chasers_from_another_file(self):
        self.lay_out({"ann_1_901_cat.py": RIGHT, "ann_1_902_chaser.py": IDLE,
                      "bo_2_903_both.py": RIGHT + IDLE})
        self.grade("--as cat --against class")
        self.assertEqual([(row["cat"], row["chasers"]) for row in self.table("games.csv")][:2],
                         [("ann_1_901_cat.py", "bo_2_903_both.py"),
                          ("bo_2_903_both.py", "ann_1_902_chaser.py")])


if __name__ == "__main__":
    unittest.main()
