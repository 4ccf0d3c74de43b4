"""Learns to pen rats on Roundup's first board, with four times the usual rats.

It needs stable-baselines3. It writes penned.chase, a recording of what it has learned.
"""

import random
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from gridchase import Game

BOARD: dict[str, Any] = {"mode": "roundup", "level": 1, "rats": 20}
PLANES = ["cat", "rats", "fences", "pens"]
MOVES = 5  # the first actions
LONGEST_FENCE = 2
ROUNDS, STEPS_IN_A_ROUND = 6, 100_000
UNSEEN_SEEDS = range(1000, 1100)  # training begins with seeds 0 to 15, and then draws from 2**32


def is_short(fence: str, game: Game) -> bool:
    """For an action with a name like "down 13 4"."""
    way, x, y = fence.split()
    beyond = (int(x), int(y) + LONGEST_FENCE) if way == "down" else (int(x) + LONGEST_FENCE, int(y))
    return game.tile(beyond) != "."


class Simplified(gymnasium.Wrapper):
    """Only the planes that matter here, and only the fences that close a gap."""

    def __init__(self, **options: object) -> None:
        super().__init__(gymnasium.make("gridchase.gym:GridchaseFences-v0", **BOARD, **options))
        planes, info = self.env.reset()
        game, names = self.unwrapped.game, self.unwrapped.action_names
        fences = [action for action in np.flatnonzero(info["action_mask"])
                  if " " in names[action] and is_short(names[action], game)]
        self.actions = [*range(MOVES), *fences]
        self.planes = [self.unwrapped.plane_names.index(name) for name in PLANES]
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.Box(0, 1, planes[self.planes].shape)

    def reset(self, **options: Any) -> Any:
        planes, info = self.env.reset(**options)
        self.in_pens = 0
        return planes[self.planes] > 0, info

    def step(self, action: int) -> Any:
        planes, reward, *rest = self.env.step(self.actions[action])
        _, rats, _, pens = seen = planes[self.planes] > 0
        # A pen pays only when the cat gets there, so shutting one earns a little at once.
        before, self.in_pens = self.in_pens, np.count_nonzero(rats & pens)
        return seen, reward / 1000 + 0.1 * max(0, self.in_pens - before), *rest


def play(env: Simplified, choose: Callable[[Any], int], seed: int) -> tuple[bool, int]:
    """Whether it has won, and how many rats it has eaten from pens."""
    observation, info = env.reset(seed=seed)
    is_over = False
    while not is_over:
        observation, _, has_ended, is_cut_short, info = env.step(choose(observation))
        is_over = has_ended or is_cut_short
    return info["status"] == "won", info["penned"]


def play_built_in_cat(seed: int) -> tuple[bool, int]:
    with Game.start(**BOARD, seed=seed) as game:
        while game.is_on:
            game.step("auto")
        return game.status == "won", 0


def report(title: str, games: list[tuple[bool, int]]) -> None:
    wins, penned = np.sum(games, axis=0)
    print(f"{title}: wins {wins} of {len(games)}, and eats {penned / len(games):.1f} rats a game "
          "from pens", flush=True)


def main(seed: int) -> None:
    torch.set_num_threads(1)  # more do not help so small a network
    model = PPO("MlpPolicy", make_vec_env(Simplified, 16), n_steps=256, batch_size=512, n_epochs=4,
                learning_rate=1e-3, gamma=0.98, ent_coef=0.005, seed=seed)
    # An agent that chose evenly would spend every plank at once.
    model.policy.action_net.bias.data[:MOVES] += 2

    def learner(observation: Any) -> int:
        return int(model.predict(observation)[0])

    env = Simplified()
    for _ in range(ROUNDS):
        model.learn(STEPS_IN_A_ROUND, reset_num_timesteps=False)
        report(f"After {model.num_timesteps:,} steps", [play(env, learner, n) for n in range(10)])

    dice = random.Random(seed)
    print("On seeds that it has not seen:")
    report("The learner", [play(env, learner, n) for n in UNSEEN_SEEDS])
    report("A random agent", [play(env, lambda _: dice.randrange(len(env.actions)), n)
                              for n in UNSEEN_SEEDS])
    report("The built-in cat, which never builds", [play_built_in_cat(n) for n in UNSEEN_SEEDS])
    with Simplified(record="penned.chase") as recorded:
        play(recorded, learner, UNSEEN_SEEDS[0])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
