import random
import unittest

from support import InFolder

from gridchase import MOVES, Game, GameEnded, Refused


class GameTest(InFolder):
    def on(self, rows, **options):
        return self.enter(Game.start(map=self.put("a.grid", rows), **options))

    def test_the_board_is_read_as_cells(self):
        game = self.on("C.F#\n.GE.\n", mode="pursuit", goal="fish")
        self.assertEqual((game.cat, game.chasers, game.fish, game.exit),
                         ((0, 0), [(1, 1)], [(2, 0)], (2, 1)))
        self.assertEqual(game.moves(), {"down": (0, 1), "right": (1, 0)})
        self.assertEqual(game.distances(game.cat)[3, 1], 4)
        self.assertEqual(str(game), "C.F#\n.GE.")

    def test_its_steps_are_those_that_the_game_allows(self):
        dice = random.Random(1)
        for level in [7, 13, 17]:  # with gaps, flaps and gangways
            with Game.start(mode="roundup", level=level, chaser="remote") as game:
                for _ in range(150):
                    if game.status == "caught":
                        game.ask("continue")
                    elif game.awaited is not None:
                        self.assertEqual(self.allowed_steps(game), game.steps(game.chasers[0]))
                        game.steer(dice.choice(game.steps(game.chasers[0]) or game.chasers))
                    elif game.is_on:
                        game.fence(game.cat, dice.choice(list(game.distances(game.cat))))
                        game.step(dice.choice(list(MOVES)))

    @staticmethod
    def allowed_steps(game):
        (x, y), allowed = game.chasers[0], []
        for cell in [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]:
            with game.imagine(None):
                try:
                    game.steer(cell)
                    allowed.append(cell)
                except Refused:
                    pass
        return allowed

    def test_its_moves_are_those_that_the_game_allows(self):
        for tile in ".#O~|*^V<>":
            game = self.on(f"E{tile}.\n{tile}C{tile}\n.{tile}.\n###\nG##\n", mode="pursuit")
            for move in MOVES:
                is_open = move in game.moves()
                with game.imagine():
                    game.step(move)
                    self.assertEqual(game.cat != (1, 1), is_open, (tile, move))

    def test_what_is_imagined_is_taken_back(self):
        game = self.on("CF.....G\n", mode="ghost", chaser="remote")
        before = {**game.state, "assisted": True}
        with game.imagine():
            for _ in range(3):
                game.step("stay")
            self.assertEqual(game.chasers, [(6, 0)])
            with game.imagine():
                game.step("right")
                self.assertEqual([event["kind"] for event in game.events], ["fish_eaten", "won"])
            self.assertTrue(game.is_on)
        self.assertEqual(game.state, before)
        self.assertEqual(game.snapshots, set())

    def test_notes_of_any_length_are_taken(self):
        path = self.folder / "a.chase"
        with Game.start(mode="ghost", size="60x60", record=path) as game:
            game.mark("red", [(x, y) for x in range(60) for y in range(60)])
            game.say("two\nlines " + "🐈" * 200)
        *marks, caption = path.read_text("utf-8").split("\n\n")[1].splitlines()
        self.assertEqual(sum(len(line.split()) - 2 for line in marks), 2 * 60 * 60)
        self.assertEqual(caption, "say two lines " + "🐈" * 95)

    def test_refusals_are_exceptions(self):
        game = self.on("C.F\n", mode="walls")
        self.assertRaisesRegex(Refused, "step must be one of", game.step, "north")
        self.assertRaises(ValueError, game.step, "up\nnew")
        self.assertFalse(game.fence((1, 0), (1, 0)))
        self.assertRaises(GameEnded, Game.start, mode="chess")


if __name__ == "__main__":
    unittest.main()
