import csv
import json
import subprocess
import sys
import unittest
import zipfile

from gridchase import Game, Recording
from gridchase.course import Floor, StillBoard, assignment, game_on, state_on
from gridchase.grading.players import UsageError
from lab_answers import SEARCH
from lab_support import SOLUTIONS, source_of
from support import HERE, InFolder

RIGHT = (SOLUTIONS / "search.py").read_text(encoding="utf-8")
EARLY_GOAL = source_of("search", next(
    each for each in SEARCH if each.question == "uniform-cost" and "when queued" in each.name))
OWN = """
    [assignment]
    title: Week 2
    files: search.py
    secret: marmalade

    [cheapest]
    check: uniform-cost
    points: 3
    seconds: 2
    maps: yard.grid

    ; This comment gives it away.
    [twice]
    check: mine.py:doubles
    defines: double
    points: 1.5
    hidden: yes
"""
OWN_CHECK = """
    from gridchase.course import Mistake

    def doubles(trial):
        number = trial.dice.randrange(1000)
        if trial.load("double")(number) != 2 * number:
            raise Mistake("That is not twice as much.")
"""
DOUBLE = "\ndef double(number):\n    return 2 * number\n"


class WithAssignment(InFolder):
    def setUp(self):
        super().setUp()
        self.put("week/assignment.ini", OWN)
        self.put("week/mine.py", OWN_CHECK)
        self.put("week/search.py", "def uniform_cost(problem):\n    raise NotImplementedError\n")
        self.put("week/yard.grid", "G.9..\n.#9#.\n....C\n")


class StudentTest(WithAssignment):
    def test_every_starter_runs_and_earns_nothing(self):
        for lab in assignment.lab_names():
            self.command(f"gridchase-lab start {lab}")
            subprocess.run([sys.executable, "-B", self.folder / lab / f"{lab}.py"], check=True,
                           capture_output=True)
            outcome = self.command(f"gridchase-lab check --in {lab}")
            questions = assignment.load(self.folder / lab).questions
            self.assertEqual(outcome.stdout.count("Not written yet."), len(questions), outcome)
            self.assertIn("Total: 0 of 25", outcome.stdout)
            handout = (self.folder / lab / "handout.md").read_text(encoding="utf-8")
            for question in questions:
                self.assertIn(f"`{question.name}`", handout)

    def test_start_leaves_out_what_is_hidden_and_replaces_nothing(self):
        self.put("mine/search.py", RIGHT)
        self.command("gridchase-lab start week mine")
        self.assertEqual(sorted(path.name for path in (self.folder / "mine").iterdir()),
                         ["assignment.ini", "search.py", "yard.grid"])
        self.assertNotRegex((self.folder / "mine/assignment.ini").read_text(),
                            "marmalade|twice|gives it away")
        outcome = self.command("gridchase-lab check --in mine")
        self.assertEqual(outcome.returncode, 0)
        self.assertIn("Total: 3 of 3", outcome.stdout)

    def test_a_labs_name_never_means_a_folder_with_answers(self):
        self.command("gridchase-lab start search")
        self.put("search/search.py", RIGHT)
        self.command("gridchase-lab start search fresh")
        self.assertIn("NotImplementedError", (self.folder / "fresh/search.py").read_text())

    def test_show_saves_the_students_order_for_the_search_view(self):
        self.put("week/search.py", EARLY_GOAL)
        self.command("gridchase-lab show cheapest --in week --save a.search")
        search = json.loads((self.folder / "a.search").read_bytes())
        self.assertEqual(search["expanded"][search["wrongStep"] - 1], search["goal"])
        self.assertIn("not when it is queued", search["mistake"])
        sample = json.loads((HERE.parent / "samples/search-v1.search").read_bytes())
        self.assertEqual(search.keys(), sample.keys())
        self.command("gridchase-lab show cheapest --in week --save a.png")
        self.assertEqual((self.folder / "a.png").read_bytes()[1:4], b"PNG")

    def test_show_records_each_sweep(self):
        self.command("gridchase-lab start learning")
        self.put("learning/learning.py", (SOLUTIONS / "learning.py").read_text(encoding="utf-8"))
        self.command("gridchase-lab show value-iteration --in learning --save a.chase")
        recording = Recording(self.folder / "a.chase")
        self.assertEqual({value.number for value in recording.at(0).values.values()}, {0})
        self.assertGreater(max(value.number for value in recording.end.values.values()), 10)

    def test_what_is_printed_is_shown_for_the_small_board_only(self):
        self.put("week/search.py", "def uniform_cost(problem):\n    print('at', problem.start)\n")
        printed = self.command("gridchase-lab check cheapest --in week").stdout
        self.assertRegex(printed, r"It printed:\n +at \(\d, \d\)\n +To try")


class LecturerTest(WithAssignment):
    def test_a_class_of_right_wrong_and_broken_work(self):
        for student, source in {"A_1": RIGHT + DOUBLE, "B_2": EARLY_GOAL + DOUBLE,
                                "C_3": "def uniform_cost(problem:\n",
                                "D_4": "def uniform_cost(problem):\n    while True: pass\n",
                                "G_7": "import queue\ndef uniform_cost(p):\n queue.Queue().get()\n",
                                "E_5": "import os\nuniform_cost = os._exit(0)\n"}.items():
            self.put(f"class/{student}_assignsubmission_file/lab/My Answer.py", source)
        self.put("class/A_1_assignsubmission_file/lab/search.py",
                 (self.folder / "week/search.py").read_text())
        self.put("class/=F_6_assignsubmission_file/lab.ipynb", "{}")
        listing = self.command("gridchase-lab grade week class --dry-run").stdout
        self.assertIn("it lacks double", listing)
        self.assertFalse((self.folder / "marks").exists())
        self.assertEqual(self.command("gridchase-lab grade week class").returncode, 0)
        with (self.folder / "marks/marks.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row["student"]: row for row in csv.DictReader(file)}
        self.assertEqual({name: float(row["total"]) for name, row in rows.items()},
                         {"A": 4.5, "B": 1.5, "C": 0, "D": 0, "E": 0, "'=F": 0, "G": 0})
        self.assertEqual(rows["C"]["id"], "3")
        self.assertIn("SyntaxError", rows["C"]["note"])
        for label, words in {"B 2": "when it is queued", "C 3": "SyntaxError", "D 4": "line 2",
                             "E 5": "ended before", "=F 6": "notebook",
                             "G 7": "line 3"}.items():
            text = (self.folder / f"marks/feedback/{label}.txt").read_text(encoding="utf-8")
            self.assertIn(words, " ".join(text.split()))

    def test_the_autograder_has_gradescopes_form(self):
        with zipfile.ZipFile(self.folder / "kit.whl", "w") as wheel:
            wheel.writestr("gridchase/course/gradescope.py", "")
        refusal = self.command("gridchase-lab gradescope week kit.whl").stderr
        self.assertIn("not the Linux wheel", refusal)
        with zipfile.ZipFile(self.folder / "kit.whl", "a") as wheel:
            wheel.writestr("gridchase/libgridchase.so", "")
        self.command("gridchase-lab gradescope week kit.whl")
        with zipfile.ZipFile(self.folder / "autograder.zip") as packed:
            self.assertEqual(packed.getinfo("run_autograder").external_attr >> 16 & 0o777, 0o755)
            self.assertLessEqual({"setup.sh", "wheel/kit.whl"}, set(packed.namelist()))
            packed.extractall(self.folder / "root/source")
        self.put("root/submission/search.py", RIGHT + DOUBLE.replace("2 *", "1 + 3 *"))
        self.put("root/submission_metadata.json", '{"users": [{"id": 12}]}')
        subprocess.run([sys.executable, "-B", "-m", "gridchase.course.gradescope",
                        self.folder / "root"], check=True)
        tests = json.loads((self.folder / "root/results/results.json").read_bytes())["tests"]
        self.assertEqual([(test["score"], test["max_score"], test["visibility"]) for test in tests],
                         [(3, 3, "visible"), (0, 1.5, "after_published")])
        self.assertEqual(tests[1]["output"], "That is not twice as much.")

    def test_a_fault_in_the_assignment_is_named(self):
        for old, new, words in [("points: 3", "points: 2,5", "[cheapest] points must be a number"),
                                ("points: 3", "pionts: 3", "pionts is not one of the keys"),
                                ("yard.grid", "../yard.grid", "outside the assignment's folder"),
                                ("yard.grid", "mine.py", "cannot be played"),
                                ("uniform-cost", "evaluation", "thresholds are needed"),
                                ("uniform-cost", "dijkstra", "one of depth-first"),
                                ("defines: double", "", "defines lists"),
                                ("[twice]", "[Cheapest]", "the same name")]:
            self.put("week/assignment.ini", OWN.replace(old, new))
            with self.assertRaises(UsageError) as caught:
                assignment.load(self.folder / "week")
            self.assertIn(words, str(caught.exception))

    def test_a_hidden_check_may_not_share_a_file_with_an_open_one(self):
        self.put("week/assignment.ini", OWN + "[open]\ncheck: mine.py:other\ndefines: f\n")
        self.assertIn("a file of its own", self.command("gridchase-lab start week out").stderr)

    def test_files_that_only_look_like_canvas_stay_apart(self):
        for name in ("1234_ann", "1235_bob"):
            self.put(f"class/lab_1_2023{name}.py", RIGHT)
        listing = self.command("gridchase-lab grade week class --dry-run").stdout
        self.assertEqual(len(listing.splitlines()), 3, listing)

    def test_a_recursive_search_has_room_on_a_long_map(self):
        recursive = next(each for each in SEARCH if each.name == "recursive")
        self.put("week/search.py", source_of("search", recursive))
        self.put("week/yard.grid", "G" + "." * 1500 + "C")
        self.put("week/assignment.ini", OWN.replace("uniform-cost", "depth-first\n    boards: 1"))
        self.assertIn("3 of 3", self.command("gridchase-lab check cheapest --in week").stdout)

    def test_a_fault_in_a_lecturers_check_costs_no_student_a_mark(self):
        self.put("week/mine.py", "def doubles(trial):\n    return trial.nothing\n")
        self.put("class/a.py", RIGHT + DOUBLE)
        outcome = self.command("gridchase-lab grade week class")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("mine.py, line 2", outcome.stderr)
        self.assertFalse((self.folder / "marks/marks.csv").exists())


class WorldTest(InFolder):
    def test_the_kits_costs_are_the_games(self):
        with Game.start(mode="lines", map=self.put("a.grid", ".9.\n2.3\n...\n")) as game:
            search = game.ask("search dijkstra 0 0 2 0")["search"]
            path = [(cell["x"], cell["y"]) for cell in search["path"]]
            self.assertAlmostEqual(sum(map(game.cost, path, path[1:])), search["cost"])
            self.assertEqual(game.cost((0, 0), (1, 0)), 9)

    def test_the_odds_are_the_random_chasers(self):
        rows = ["C#F.", "##G.", "##.#"]
        odds = state_on(rows).after("stay").odds()
        self.assertEqual(odds, dict.fromkeys([(2, 0), (3, 0), (3, 1), (2, 2)], 0.25))
        steps = set()
        for seed in range(40):
            with game_on(rows, "random", seed) as game:
                game.step("stay")
                steps.add(game.chasers[0])
        self.assertEqual(steps, set(odds))

    def test_a_cat_can_be_run_without_chasers(self):
        self.put("a.grid", "C..FG\n")
        self.put("cat.py", "def cat(game):\n    return 'stay' if game.chasers else 'right'\n")
        outcome = self.command("gridchase-run cat.py --map a.grid --pack 0")
        self.assertIn("Cat won after 3 steps", outcome.stdout)

    def test_the_cat_slips_to_either_side(self):
        outcomes = Floor(["~#", "C3", "#E"], slip=0.2).outcomes((0, 1), "right")
        self.assertEqual(outcomes, [(0.8, (1, 1), -3), (0.1, (0, 0), -20), (0.1, (0, 1), -1)])

    def test_values_are_drawn_alike_on_a_game_and_a_still_board(self):
        values, policy = {(1, 0): -2.5, (0, 1): 1e6}, {(1, 0): "down", (1, 1): "left"}
        with game_on(["C3", ".."]) as game:
            plain = game._repr_png_()
            game.show_values({(0, 0): 1})
            game.show_values(values, policy)
            self.assertEqual(game.values, {(1, 0): (-2.5, "down"), (0, 1): (1e6, None),
                                           (1, 1): (None, "left")})
            self.assertEqual(game._repr_png_(),
                             StillBoard(["C3", ".."], values, policy)._repr_png_())
            self.assertNotEqual(game._repr_png_(), plain)


if __name__ == "__main__":
    unittest.main()
