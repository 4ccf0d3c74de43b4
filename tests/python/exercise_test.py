import unittest

from support import HERE, InFolder


class ExerciseTest(InFolder):
    def test_each_starter_fails_and_each_solution_passes(self):
        self.command("gridchase-exercise start .")
        for name, verdict in [("approach", "but the game draws"), ("chaser", "yours 1, sight 1"),
                              ("cat", "chasers won")]:
            with self.subTest(name):
                starter = self.command(f"gridchase-exercise check {name}.py")
                self.assertEqual(starter.returncode, 1)
                self.assertIn(verdict, starter.stdout)
                self.put("mine.py", (HERE / "solutions" / f"{name}.py").read_text())
                solved = self.command(f"gridchase-exercise check mine.py --exercise {name}")
                self.assertEqual(solved.returncode, 0, solved.stdout + solved.stderr)

    def test_starting_again_keeps_what_was_written(self):
        mine = self.put("cat.py", "mine")
        self.command("gridchase-exercise start")
        self.assertEqual(mine.read_text(), "mine")
        self.assertTrue((self.folder / "chaser.py").exists())

    def test_run_finds_the_side_and_shows_only_the_authors_traceback(self):
        self.put("a.py", """
            def chaser(game, me):
                print("thinking")
                return 1 / 0
        """)
        outcome = self.command("gridchase-run a.py")
        self.assertEqual(outcome.returncode, 1)
        self.assertIn("Chasers failed", outcome.stdout)
        self.assertRegex(outcome.stderr, r"^thinking\nTraceback.*\n.*a\.py\", line 4")

    def test_the_examples_play_each_other(self):
        examples = HERE.parents[1] / "resources" / "python" / "examples"
        for name in ["nearest_cat.py", "cut_off.py"]:
            self.put(name, (examples / name).read_text())
        outcome = self.command("gridchase-run nearest_cat.py --against cut_off.py --level 1")
        self.assertRegex(outcome.stdout, "^Cat won after")


if __name__ == "__main__":
    unittest.main()
