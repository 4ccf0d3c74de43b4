import importlib.util
import unittest
import warnings


@unittest.skipUnless(importlib.util.find_spec("gymnasium"), "Gymnasium is not installed")
class GymTest(unittest.TestCase):
    def make(self, **options):
        import gymnasium
        return self.enterContext(gymnasium.make("gridchase.gym:Gridchase-v0", **options))

    def test_gymnasium_accepts_every_mode(self):
        from gymnasium.utils.env_checker import check_env
        for mode in ["roundup", "daily", "hunt", "rats", "ghost", "pursuit", "walls"]:
            with self.subTest(mode), warnings.catch_warnings():
                env = self.make(mode=mode).unwrapped
                warnings.simplefilter("error")
                check_env(env)

    def test_the_planes_show_the_board_of_the_seed(self):
        from gridchase import Game
        from gridchase.gym import PLANES
        planes, _ = self.make(mode="ghost").reset(seed=8)
        with Game.start(mode="ghost", seed=8) as game:
            for name, cells in dict(cat=[game.cat], fish=game.fish, chasers=game.chasers).items():
                rows, columns = planes[PLANES.index(name)].nonzero()
                self.assertCountEqual(zip(columns, rows), cells)

    def test_an_episode_goes_through_all_lives(self):
        from gridchase.gym import ACTIONS
        env = self.make(mode="hunt", chaser="path", rats=30)
        env.reset(seed=1)
        total, is_over = 0, False
        while not is_over:
            _, reward, is_over, _, info = env.step(ACTIONS.index("stay"))
            total += reward
        self.assertEqual((info["status"], total), ("over", info["score"] - 300))


if __name__ == "__main__":
    unittest.main()
