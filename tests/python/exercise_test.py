import subprocess
import sys
import unittest

from support import HERE, InFolder, command_line

from gridchase.grading.private_copy import private_copy


class ExerciseTest(InFolder):
    def test_each_starter_fails_and_each_solution_passes(self):
        self.command("gridchase-exercise start .")
        for name, verdict in [("approach", "but the game draws"), ("chaser", "in 0 of 10 games"),
                              ("cat", "chasers won")]:
            with self.subTest(name):
                starter = self.command(f"gridchase-exercise check {name}.py")
                self.assertEqual(starter.returncode, 1)
                self.assertIn(verdict, starter.stdout)
                self.put("mine.py", (HERE / "solutions" / f"{name}.py").read_text())
                solved = self.command(f"gridchase-exercise check mine.py --exercise {name}")
                self.assertEqual(solved.returncode, 0, solved.stdout + solved.stderr)

    def test_a_chasers_verdict_does_not_hang_on_its_tie_break(self):
        for measure, order, catches in [("game.distances(game.cat).get", 1, 10),
                                        ("game.distances(game.cat).get", -1, 10),
                                        ("lambda cell: math.dist(cell, game.cat)", -1, 0)]:
            self.put("chaser.py", f"""
                import math
                def chaser(game, me):
                    return min(game.steps(game.chasers[me])[::{order}], key={measure})
            """)
            self.assertIn(f"in {catches} of 10 games",
                          self.command("gridchase-exercise check chaser.py").stdout)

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

    def test_run_shows_the_end_of_a_game_that_the_entry_started_itself(self):
        self.put("a.py", "from gridchase import Game\ndef cat(game): Game.start(mode='gost')\n")
        self.assertRegex(self.command("gridchase-run a.py").stderr, r"(?s)line 2.*GameEnded.*gost")

    def test_a_private_copy_has_its_own_copy_of_the_data_beside_it(self):
        data = self.put("weights.json", "[1]")
        self.put("a.py", "")
        with private_copy(self.folder / "a.py") as copy:
            copy.with_name("weights.json").write_text("[2]")
        self.assertEqual(data.read_text(), "[1]")

    def test_run_names_the_line_of_an_endless_loop(self):
        self.put("a.py", "def cat(game):\n    while True: game.moves()\n")
        with subprocess.Popen(command_line("gridchase-run a.py"), cwd=self.folder, text=True,
                              stderr=subprocess.PIPE) as run:
            self.addCleanup(run.kill)
            notice = run.stderr.readline()
            run.terminate()
        self.assertIn("is at line 2 of a.py", notice)

    def test_check_names_the_line_of_an_endless_loop(self):
        self.put("approach.py", "def approach(a, b, k):\n    while True: pass\n")
        outcome = self.command("gridchase-exercise check approach.py")
        self.assertEqual(outcome.returncode, 1)
        self.assertRegex(outcome.stderr, r'(?s)approach.py", line \d, in approach.*endless loop')

    def test_a_list_is_as_good_as_a_tuple(self):
        solution = (HERE / "solutions" / "approach.py").read_text()
        self.put("approach.py", solution + "\nf = approach\napproach = lambda *a: list(f(*a))")
        self.assertIn("Passed", self.command("gridchase-exercise check approach.py").stdout)
        self.put("approach.py", "def approach(a, b, k): pass")
        self.assertIn("gives None, but a cell is two whole numbers",
                      self.command("gridchase-exercise check approach.py").stdout)

    def test_run_stops_at_a_breakpoint(self):
        self.put("a.py", "def cat(game):\n    x = 6\n    breakpoint()\n    return 'stay'\n")
        outcome = self.command("gridchase-run a.py --steps 1", typed="p x * 7\ncontinue\n")
        self.assertEqual((outcome.returncode, "42" in outcome.stderr), (0, True), outcome.stderr)

    def test_an_old_python_is_named(self):
        program = "import sys; sys.version_info = (3, 9); import gridchase"
        outcome = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
        self.assertRegex(outcome.stderr, "needs Python 3.10 or later, and .* is Python 3.9")

    def test_the_examples_play_each_other(self):
        examples = HERE.parents[1] / "resources" / "python" / "examples"
        for name in ["nearest_cat.py", "cut_off.py"]:
            self.put(name, (examples / name).read_text())
        outcome = self.command("gridchase-run nearest_cat.py --against cut_off.py --level 1")
        self.assertRegex(outcome.stdout, "^Cat won after")


if __name__ == "__main__":
    unittest.main()
