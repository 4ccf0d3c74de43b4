import pickle
import random
import unittest
from functools import cache

from support import InFolder

from gridchase import CAT, Game, Refused


def reachable(start):
    found, queue = {start}, [start]
    for state in queue:
        for after in map(state.after, state.legal_moves()):
            if after not in found:
                found.add(after)
                queue.append(after)
    return found


class StateTest(InFolder):
    def on(self, rows, **options):
        return Game.start(map=self.put("a.grid", rows), **options)

    def test_turns_go_from_the_cat_through_the_chasers(self):
        start = self.on("C..E\n.#..\n..GG\n", mode="pursuit", planks=1).freeze()
        self.assertEqual((start.turn, start.legal_moves()),
                         (CAT, ["down", "right", "stay", (0, 1), (1, 0)]))
        first = start.after("right")
        self.assertEqual((first.turn, first.legal_moves()),
                         (0, [(2, 1), (3, 1), (1, 2), (3, 2), (2, 2)]))
        second = first.after((2, 1))
        self.assertEqual((second.turn, second.after([3, 1]).turn), (1, CAT))
        self.assertEqual((start.cat, start.chasers, second.chasers),
                         ((0, 0), [(2, 2), (3, 2)], [(2, 1), (3, 2)]))
        self.assertEqual(start.after((1, 0)).tile((1, 0)), "=")

    def test_an_illegal_move_is_refused(self):
        start = self.on("C.E\n.#.\n..G\n", mode="pursuit").freeze()
        for state, move in [(start, "north"), (start, (1, 0)), (start.after("stay"), (1, 1)),
                            (start.after("stay"), (0, 0)), (start.after("stay"), (2**31 - 1, 0))]:
            self.assertRaises(Refused, state.after, move)
        self.assertRaises(TypeError, start.after("stay").after, "up")
        self.assertRaises(AttributeError, setattr, start, "cat", (1, 0))

    def test_a_state_plays_as_the_game_does(self):
        dice = random.Random(1)
        for mode in ["roundup", "night", "hunt", "rats", "ghost", "pursuit", "walls"]:
            for level in [3, 8]:
                game = Game.start(mode=mode, level=level, seed=level, chaser="remote,path,remote")
                state = game.freeze(steer_all=False)
                for _ in range(250):
                    if state.turn is None:
                        break
                    end = dice.choice(list(game.distances(game.cat)))
                    if state.turn == CAT and dice.random() < 0.1 and game.fence(game.cat, end):
                        state = state.after_fence(game.cat, end)
                    move = dice.choice(state.legal_moves())
                    game.step(move) if state.turn == CAT else game.steer(move)
                    state = state.after(move)
                    self.assertEqual({**state.state, "par": 0}, {**game.state, "par": 0}, mode)
                    for name in ["cat", "chasers", "rats", "fish", "score", "status"]:
                        self.assertEqual(getattr(state, name), getattr(game, name))
                self.assertEqual(state, game.freeze(steer_all=False))

    def test_the_way_to_a_state_makes_no_difference(self):
        rows = "C..\n.#.\n..F\n"
        self.assertEqual(len(reachable(self.on(rows, mode="walls").freeze())), 8)
        start = self.on("C.F#G\n", mode="ghost").freeze(steer_all=False)
        self.assertLess(len(reachable(start)), 100_000)  # though the clock never stops
        hunt = self.on("C.#R#G\n", mode="hunt").freeze().after("stay")
        self.assertNotEqual(hunt, hunt.after("stay"))
        self.assertEqual({pickle.loads(pickle.dumps(hunt)): 1}[hunt], 1)

    def test_a_search_over_states_finds_par(self):
        @cache
        def wins_within(state, moves):
            return state.status == "won" or moves > 0 and any(
                wins_within(state.after(move), moves - 1) for move in state.legal_moves())

        for seed in range(3):
            game = Game.start(mode="pursuit", level=2, seed=seed, chaser="ambush")
            start = game.freeze(steer_all=False)
            self.assertEqual([wins_within(start, game["par"] - less) for less in (0, 1)],
                             [True, False])


if __name__ == "__main__":
    unittest.main()
