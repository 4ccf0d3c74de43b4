import csv
import unittest

from support import InFolder, zipped

from gridchase import Game

MAP = "mode: pursuit\n\nC..E#G\n"
WIN = ["right"] * 3


class VerifyTest(InFolder):
    def setUp(self):
        super().setUp()
        self.map, self.seed = self.put("set.grid", MAP), 0

    def recorded(self, commands, **options):
        """With a seed of its own, as in the window."""
        self.seed += 1
        path = self.folder / "made.chase"
        with Game.start(**{"map": self.map, "seed": self.seed, **options}, record=path) as game:
            for command in commands:
                game.ask(command)
        return path.read_text()

    def verify(self, files, options="--map set.grid"):
        self.lay_out(files)
        outcome = self.command(f"gridchase-verify class {options}")
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        self.printed = outcome.stdout
        with (self.folder / "recordings.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    def test_the_best_win_counts_wherever_it_is(self):
        cases = {
            "enter": (WIN + ["continue"], ("yes", "3", "no")),
            "undone": (WIN + ["undo"], ("yes", "3", "no")),
            "better": (["wait", *WIN, "continue", *WIN, "retry", "wait", *WIN], ("yes", "3", "no")),
            "hinted": (["hint", "retry", *WIN], ("yes", "3", "yes")),
            "hinted later": (["wait", *WIN, "retry", "hint", *WIN], ("yes", "4", "no")),
            "unsolved": (["right"], ("no", "", "")),
            "eased": (["set planks 3", *WIN], ("no", "", "")),
        }
        rows = self.verify({f"{name}.chase": self.recorded(commands)
                            for name, (commands, _) in cases.items()})
        for name, (_, expected) in cases.items():
            row = rows[name]
            self.assertEqual((row["won"], row["fewest moves"], row["assisted"]), expected, name)
            self.assertEqual((row["right map"], row["identical to"]), ("yes", ""), name)
        self.assertIn("par 3", self.printed)

    def test_what_does_not_count_has_its_reason(self):
        won = self.recorded(WIN)
        with Game.start(map=self.map) as game:
            game.ask(f"save {self.folder / 'game.json'}")
        saved = (self.folder / "game.json").read_text().replace("\n", "")
        cases = {
            "shorter": (won.replace("C..E", ".C.E").replace("right\n", "", 1), "no", "another map"),
            "axis": (self.recorded(WIN, chaser="axis"), "no", "chasers axis instead of sight"),
            "hunt": (self.recorded([], mode="hunt"), "no", "mode hunt instead of pursuit"),
            "made": (self.recorded([], map=None), "no", "a board that the game made"),
            "resumed": (f"gridchase-recording: 1\nrules: 1\nfrom: {saved}\n" + "right\n" * 3,
                        "yes", "saved state"),
            "broken": (won + "jump\n", "", "broken.chase"),
            "drawing": (self.recorded([], mode="lines"), "", "of the editor"),
        }
        rows = self.verify({f"{name}.chase": text for name, (text, _, _) in cases.items()})
        for name, (_, is_right, note) in cases.items():
            self.assertEqual((rows[name]["won"], rows[name]["right map"]), ("no", is_right), name)
            self.assertIn(note, rows[name]["note"])

    def test_a_download_with_copies(self):
        won = self.recorded(WIN)
        rows = self.verify({
            "ann_LATE_1_901_a.chase": won, "ann_LATE_1_902_b.chase": self.recorded([]),
            "bo_2_903_mine.txt": ("; mine\n" + won).replace("\n", "\r\n").encode("utf-16"),
            "cy_3_904_a.zip": zipped({"lab/a.chase": self.recorded(WIN, chaser="sight")}),
            "di_4_905_won.png": ""})
        self.assertEqual([(row["won"], row["identical to"], row["late"]) for row in rows.values()],
                         [("yes", "bo 2", "yes"), ("yes", "'ann 1", ""), ("yes", "", ""),
                          ("no", "", "")])
        self.assertEqual(rows["di"]["note"], "there is no recording, only won.png")

    def test_a_timed_game_must_have_the_level_and_any_seed_that_was_set(self):
        self.put("set.grid", "mode: ghost\n\nC.F#G\n")
        win = ["step right"] * 2
        files = {"a.chase": self.recorded(win), "b.chase": self.recorded(win),
                 "c.chase": self.recorded(win, seed=1, level=2)}
        rows = self.verify(files, "--map set.grid --seed 1")
        self.assertEqual([row["note"] for row in rows.values()], [
            "", "played with seed 2 instead of 1", "played with level 2 instead of 1"])
        self.assertEqual((rows["a"]["fewest moves"], rows["a"]["score"]), ("2", "150"))

    def test_the_board_must_be_named(self):
        outcome = self.command("gridchase-verify .")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("say which board was set", outcome.stderr)


if __name__ == "__main__":
    unittest.main()
