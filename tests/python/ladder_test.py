import unittest
from pathlib import Path

from support import RIGHT, Grading

from gridchase.grading.match import Ending, Match, Result, Rules, play
from gridchase.grading.players import LADDERS, Player, Side
from gridchase.grading.standings import standings_of


def result_of(cat, chasers, seed=1, steps=1000, **options):
    rules = Rules({"mode": "ghost", "level": "5", **options}, steps=steps)
    return play(Match(rules, Player(cat), Player(chasers), seed), None, lambda side: None)


class LadderTest(Grading):
    def test_the_hider_tells_chasers_that_go_round_walls_from_those_that_do_not(self):
        by_path, by_sight = ([result_of("hider", chasers, seed) for seed in range(1, 11)]
                             for chasers in ("path", "sight"))
        self.assertEqual({result.ending for result in by_path}, {Ending.CHASERS_WON})
        escapes = [result.steps for result in by_sight if result.ending is Ending.OUT_OF_STEPS]
        self.assertGreater(len(escapes), 5)
        self.assertLess(max(escapes), 200)

    def test_each_cat_plays_every_kind_of_game(self):
        for mode in ["hunt", "rats", "roundup", "night", "pursuit", "walls"]:
            for cat in LADDERS[Side.CAT]:
                result = result_of(cat, "lone-sight", steps=30, mode=mode, level="2")
                self.assertEqual((result.reason, result.steps > 0), ("", True), (mode, cat))

    def test_the_ladder_is_the_default_and_its_columns_come_last(self):
        self.put("class/a.py", RIGHT)
        self.command("gridchase-grade class --as cat --seeds 1 --steps 2")
        self.assertEqual(list(self.table("standings.csv")[0]), [
            "rank", "entry", "games", "wins", "mean score", "failures", "usual reason", "best rank",
            "worst rank", "sure", "student", "id", "late",
            *(f"wins against {name}" for name in LADDERS[Side.CHASERS])])

    def test_how_many_games_are_played(self):
        self.put("class/a.py", RIGHT)
        self.put("wary/b.py", RIGHT)
        for options, expected in [("--as cat", "100 games, against lone-sight"),
                                  ("--as cat --pack 1", "60 games, against sight"),
                                  ("--as cat --mode walls", "20 games, against path (ours)\n"),
                                  ("--as cat --against path", "40 games, against path (ours)\n"),
                                  ("--as chasers", "hider (ours), maze (ours), wary (ours), auto"),
                                  ("--as chasers --map a.grid", "hider (ours), wary (ours), auto"),
                                  ("--as chasers --against hider", "against hider (ours)\n"),
                                  ("--as chasers --against wary", "against b.py\n")]:
            outcome = self.command(f"gridchase-grade class --dry-run {options}")
            self.assertIn(expected, outcome.stdout, outcome.stderr)


class CertaintyTest(unittest.TestCase):
    def standings(self, wins, seeds=range(10)):
        return standings_of([
            (Match(Rules({}), Player(name, Path(name)), Player("path"), seed),
             Result(Ending.CAT_WON if seed in won else Ending.CHASERS_WON))
            for name, won in wins.items() for seed in seeds], Side.CAT)

    def test_a_wide_lead_is_sure_and_a_narrow_one_is_not(self):
        first, second, third, *last = self.standings(
            {"a": range(10), "b": range(3), "c": [8, 9], "d": [], "e": []})
        self.assertEqual((first.likely_ranks, first.lead), ((1, 1), 1))
        self.assertEqual(second.likely_ranks, (2, 3))
        # The chances that ten draws give more of 3 seeds than of 2 others, and any of those 2.
        self.assertAlmostEqual(second.lead, 0.59, delta=0.06)
        self.assertAlmostEqual(third.lead, 1 - 0.8**10, delta=0.06)
        self.assertEqual([(each.rank, each.lead) for each in last], [(4, None)] * 2)

    def test_too_few_boards_give_no_figure(self):
        first, _ = self.standings({"a": range(4), "b": []}, range(4))
        self.assertEqual((first.rank, first.likely_ranks, first.lead), (1, None, None))


if __name__ == "__main__":
    unittest.main()
