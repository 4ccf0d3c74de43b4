import contextlib
import datetime
import importlib.util
import io
import os
import pickle
import random
import subprocess
import sys
import unittest
from unittest import mock
import warnings

from support import InFolder

from gridchase import Game, Recording, Refused

if has_gymnasium := importlib.util.find_spec("gymnasium") is not None:
    import gymnasium
    import numpy as np
    from gymnasium.utils.env_checker import check_env, data_equivalence

    from gridchase.gym import ACTIONS, PLANES

CAT, FENCES, CHASERS = "Gridchase-v0", "GridchaseFences-v0", "GridchaseChasers-v0"
os.environ.pop("DISPLAY", None)


def cells_on(env, planes, name):
    rows, columns = planes[env.unwrapped.plane_names.index(name)].nonzero()
    return set(zip(columns.tolist(), rows.tolist()))


def any_allowed(info, dice):
    """A fence only now and then, or there would never be planks for one."""
    allowed = np.flatnonzero(info["action_mask"]).tolist()
    return dice.choice(allowed if dice.random() < 0.1 else allowed[:5])


@unittest.skipUnless(has_gymnasium, "Gymnasium is not installed")
class GymTest(InFolder):
    def make(self, name=CAT, **options):
        return self.enter(gymnasium.make("gridchase.gym:" + name, **options))

    def test_gymnasium_accepts_every_mode(self):
        with_fences = ["roundup", "daily", "night", "tonight", "hunt"]
        for name, modes in [(CAT, [*with_fences, "rats", "ghost", "pursuit", "walls"]),
                            (FENCES, with_fences), (CHASERS, ["ghost", "pursuit", "night"])]:
            for mode in modes:
                with (self.subTest((name, mode)), warnings.catch_warnings(),
                      contextlib.redirect_stdout(io.StringIO())):
                    env = self.make(name, mode=mode).unwrapped
                    warnings.simplefilter("error")
                    check_env(env)

    def test_it_plays_as_the_protocol_does(self):
        dice = random.Random(1)
        for mode in ["roundup", "hunt", "rats", "ghost", "pursuit", "walls"]:
            options = {"mode": mode, "level": 4, "size": "17x13"}
            env, game = self.make(**options), Game.start(**options, seed=5)
            env.reset(seed=5)
            for _ in range(400):
                score, lives = game.score, game["lives"]
                game.step(ACTIONS[action := dice.randrange(5)])
                wanted = game.score - score - 100 * max(0, lives - game["lives"])
                if game.status == "caught":
                    game.ask("continue")
                planes, reward, has_ended, _, _ = env.step(action)
                self.assertEqual((reward, has_ended), (wanted, not game.is_on), mode)
                self.assertEqual(cells_on(env, planes, "rats"), set(game.rats))
                if has_ended:
                    break
            self.assertEqual(env.unwrapped.game.state, game.state)

    def test_the_planes_show_the_board_of_the_seed(self):
        planes, _ = self.make(mode="ghost").reset(seed=8)
        with Game.start(mode="ghost", seed=8) as game:
            for name, cells in dict(cat=[game.cat], fish=game.fish, chasers=game.chasers).items():
                rows, columns = planes[PLANES.index(name)].nonzero()
                self.assertCountEqual(zip(columns, rows), cells)

    def test_an_episode_goes_through_all_lives(self):
        env = self.make(mode="hunt", chaser="path", rats=30)
        env.reset(seed=1)
        total, is_over = 0, False
        while not is_over:
            _, reward, is_over, _, info = env.step(ACTIONS.index("stay"))
            total += reward
        self.assertEqual((info["status"], total), ("over", info["score"] - 300))

    def test_a_map_or_a_code_chooses_the_mode(self):
        for options, mode in [({"map": self.put("a.grid", "mode: pursuit\nC.E.G\n")}, "pursuit"),
                              ({"map": self.put("b.grid", "C.F.G\n")}, "ghost"),
                              ({"code": "rats-7"}, "rats"), ({"planks": 1}, "pursuit"),
                              ({"code": "rats-7", "mode": "hunt"}, "hunt"), ({}, "ghost")]:
            self.assertEqual(self.make(**options).unwrapped.game["mode"], mode)

    def test_daily_is_the_board_of_the_day(self):
        today = {datetime.date.today()}
        seed = self.make(mode="daily").reset()[1]["seed"]
        self.assertIn(datetime.datetime.strptime(str(seed), "%Y%m%d").date(),
                      today | {datetime.date.today()})

    def test_what_cannot_be_played_is_refused(self):
        for name, options, message in [(CAT, {"mode": "lines"}, "editor"),
                                       (CAT, {"chaser": "remote"}, "GridchaseChasers"),
                                       (FENCES, {"mode": "ghost"}, "no fences"),
                                       (CHASERS, {"mode": "walls"}, "no remote chasers")]:
            self.assertRaisesRegex(Refused, message, self.make, name, **options)
        env = self.make().unwrapped
        env.reset()
        for action in (-1, 5):
            self.assertRaisesRegex(Refused, "0 to 4", env.step, action)

    def test_a_fence_across_the_pantry_door_pens_the_rats(self):
        env = self.make(FENCES)
        names = env.unwrapped.action_names
        planes, info = env.reset(seed=1)
        self.assertEqual(cells_on(env, planes, "holes"), {(1, 1)})
        while sum(x > 13 for x, _ in cells_on(env, planes, "rats")) < 3:
            planes, *_, info = env.step(names.index("stay"))
        self.assertEqual([info["action_mask"][names.index(f"down 13 {y}")] for y in (4, 5)], [1, 0])
        planes = env.step(names.index("down 13 5"))[0]
        self.assertEqual(cells_on(env, planes, "fences"), {(13, 4), (13, 5)})
        self.assertEqual(len(cells_on(env, planes, "pens")), 30)
        self.assertEqual(planes[env.unwrapped.plane_names.index("planks"), 0, 0], 140)

    def test_each_allowed_action_does_something_and_is_recorded(self):
        dice, path = random.Random(1), self.folder / "a.chase"
        for name, options in [(FENCES, {"level": 17}), (FENCES, {"mode": "night", "level": 6}),
                              (FENCES, {"mode": "hunt"}), (CHASERS, {"mode": "hunt"}),
                              (CHASERS, {"mode": "pursuit", "planks": 1})]:
            env = self.make(name, **options, record=path)
            _, info = env.reset(seed=3)
            has_ended, lines = False, 0
            while not has_ended and env.unwrapped.game["time"] < 30_000:
                action = any_allowed(info, dice)
                lines += env.unwrapped.action_names[action].startswith(("across", "down "))
                _, _, has_ended, _, info = env.step(action)
            self.assertEqual(Recording(path).end.state, env.unwrapped.game.freeze(False).state)
            if name == FENCES:
                self.assertEqual(path.read_text().count("\nline "), lines)

    def test_a_run_of_night_watch_goes_on_with_a_charm_and_a_board(self):
        env = self.make(FENCES, mode="night", rats=1)
        names, game = env.unwrapped.action_names, None
        for seed in range(20):  # until the built-in cat has won a board
            env.reset(seed=seed)
            while (game := env.unwrapped.game).is_on:
                before = game.cat
                game.step("auto")
                moves = {cell: move for move, cell in game.moves(before).items()}
                _, _, has_ended, _, info = env.step(names.index(moves.get(game.cat, "stay")))
            if game.status == "won":
                break
        offers = [f"pick {offer['name']}" for offer in game["offers"]]
        self.assertFalse(has_ended)
        self.assertCountEqual([names[index] for index in info["action_mask"].nonzero()[0]], offers)
        info = env.step(names.index(offers[1]))[-1]
        self.assertEqual([names[index] for index in info["action_mask"].nonzero()[0]],
                         ["continue 1", "continue 2"])
        planes = env.step(names.index("continue 2"))[0]
        after = env.unwrapped.game
        self.assertEqual((after["level"], after["board"], "pick " + after["charms"][-1]),
                         (2, game["next_boards"][1], offers[1]))
        self.assertEqual(len(cells_on(env, planes, "charms")), len(after["charms"]))

    def test_the_chasers_are_paid_for_a_catch(self):
        env = self.make(CHASERS, map=self.put("a.grid", "C....G#F\n"))
        planes, info = env.reset(seed=1)
        self.assertEqual(cells_on(env, planes, "me"), {(5, 0)})
        self.assertEqual(info["action_mask"].tolist(), [0, 0, 0, 1, 0, 0, 0, 0, 1])
        rewards = [env.step(env.unwrapped.action_names.index("left"))[1] for _ in range(9)]
        self.assertEqual(sum(rewards), 100)

    def test_the_vector_plays_as_single_environments_do(self):
        for name, threads in [(CAT, 1), (FENCES, 3), (CHASERS, 2)]:
            spec = "gridchase.gym:" + name
            ours = gymnasium.make_vec(spec, 5, level=5, max_episode_steps=25, threads=threads)
            theirs = gymnasium.make_vec(spec, 5, "sync", level=5, max_episode_steps=25)
            self.assertNotIsInstance(ours, gymnasium.vector.SyncVectorEnv)
            np.testing.assert_equal(ours.reset(seed=7), theirs.reset(seed=7))
            ours.action_space.seed(1)
            for _ in range(120):
                actions = ours.action_space.sample()
                np.testing.assert_equal(ours.step(actions), theirs.step(actions))

    def test_a_pickled_environment_goes_on_alike(self):
        vector = gymnasium.make_vec("gridchase.gym:" + CHASERS, 3)
        for env in [self.make(), self.make(FENCES, mode="night"), self.make(CHASERS), vector]:
            env.reset(seed=1)
            actions = [env.action_space.sample() for _ in range(60)]
            for action in actions[:10]:
                env.step(action)
            twin = pickle.loads(pickle.dumps(env))
            for action in actions[10:]:
                self.assertTrue(data_equivalence(twin.step(action), env.step(action), exact=True))
            self.assertTrue(data_equivalence(twin.reset(), env.reset(), exact=True))

    def test_it_renders_a_picture_and_for_a_person(self):
        board = self.put("a.grid", "C#F\n..G\n")
        env = self.make(map=board, render_mode="rgb_array")
        env.reset()
        self.assertEqual((env.render().shape, env.render()[5, 25].tolist()),
                         ((40, 60, 3), [0x6F, 0xA3, 0x9A]))
        self.enter(mock.patch("gridchase.gym.viewer.open_window", return_value=None))
        with contextlib.redirect_stdout(io.StringIO()) as terminal:
            self.make(map=board, render_mode="human").reset()
        self.assertIn("C#F\n..G", terminal.getvalue())

    def test_numpy_gives_cells_and_is_seeded(self):
        self.put("a.py", """
            def chaser(game, me):
                import numpy
                print(numpy.random.random(), numpy.random.default_rng().random())
                return numpy.array(game.steps(game.chasers[me]), numpy.uint8)[0]
        """)
        runs = [subprocess.run([sys.executable, "-m", "gridchase.run", "a.py", "--steps=3", seed],
                               cwd=self.folder, capture_output=True, text=True)
                for seed in ("--seed=4", "--seed=4", "--seed=5")]
        self.assertEqual([run.returncode for run in runs], [0] * 3, runs[0].stderr)
        self.assertEqual(runs[0].stderr, runs[1].stderr)
        self.assertFalse(set(runs[0].stderr.split()) & set(runs[2].stderr.split()))


if __name__ == "__main__":
    unittest.main()
