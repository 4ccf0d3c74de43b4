"""Many games, stepped in one call. They play as Gymnasium's SyncVectorEnv would play them."""

import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from gridchase.board import STATUSES
from gridchase.gym.batch import (ACTION, HAS_ENDED, LIVES, NEXT_SEED, ONLY_OBSERVES, PENNED, REWARD,
                                 SCORE, SEED, SEEDS, STATUS, STEPS, Batch, Observation, Task,
                                 start_of)
from gridchase.gym.single import FRAMES_A_SECOND

STATUS_NAMES = np.array(STATUSES, object)
SEEDS_AT_A_TIME = 32  # one call of numpy's takes longer than several steps


class Boards(Iterator[int]):
    """The seeds of the episodes that follow a reset with this seed."""

    def __init__(self, seed: int | None) -> None:
        self._generator = seeding.np_random(seed)[0]
        self._ahead: list[int] = []

    def __next__(self) -> int:
        if not self._ahead:
            self._ahead = self._generator.integers(SEEDS, size=SEEDS_AT_A_TIME).tolist()[::-1]
        return self._ahead.pop()


class GridchaseVectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """The step after the end of an episode ignores its action, and begins the next episode."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": FRAMES_A_SECOND}
    if hasattr(gymnasium.vector, "AutoresetMode"):  # from Gymnasium 1.1
        metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode.NEXT_STEP
    task = Task.CAT

    def __init__(self, num_envs: int = 1, max_episode_steps: int | None = None, threads: int = 1,
                 render_mode: str | None = None, **options: object) -> None:
        """Takes the options of `gridchase`. More threads pay only for some hundreds of games."""
        if options.get("watch") or options.get("record") or render_mode == "human":
            raise ValueError('to watch or record, add vectorization_mode="sync"')
        options.pop("watch", None)
        self.num_envs, self.render_mode = num_envs, render_mode
        self._batch = Batch(self.task, start_of(self.task, options)[1], num_envs, threads)
        self.plane_names = self._batch.plane_names
        self._most_steps = np.full(num_envs, max_episode_steps or sys.maxsize)
        self._boards = [Boards(None) for _ in range(num_envs)]
        self._are_over, self._every_game = np.zeros(num_envs, bool), np.ones(num_envs, bool)
        self.single_observation_space, self.single_action_space = self._batch.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        return self._batch.action_names()

    def _next_board(self, index: int) -> int:
        daily = self._batch.daily_seed
        return next(self._boards[index]) if daily is None else daily

    def _info(self, columns: NDArray[np.int64]) -> dict[str, Any]:
        every_game = self._every_game.copy()
        info = {"seed": columns[SEED], "status": STATUS_NAMES[columns[STATUS]],
                "score": columns[SCORE], "lives": columns[LIVES],
                "_seed": every_game, "_status": every_game, "_score": every_game,
                "_lives": every_game}
        if (masks := self._batch.masks) is not None:
            info.update(action_mask=masks.copy(), penned=columns[PENNED],
                        _action_mask=every_game, _penned=every_game)
        return info

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """One seed gives the boards of that seed and of those after it."""
        count = self.num_envs
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + count)
        seeds = [None] * count if seed is None else seed
        if len(seeds) != count:
            raise ValueError(f"{count} environments need {count} seeds, not {len(seeds)}")
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(count)), bool)
        self._batch.table[:, NEXT_SEED] = ONLY_OBSERVES
        for index in np.flatnonzero(chosen):
            if (own := seeds[index]) is not None:
                self._boards[index] = Boards(own)
            self._batch.table[index, NEXT_SEED] = (self._next_board(index) if own is None
                                                   else own % SEEDS)
        self._are_over[chosen] = False
        return self._batch.play_into_new_planes(), self._info(self._batch.table.T.copy())

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_],
                                          NDArray[np.bool_], dict[str, Any]]:
        table = self._batch.table
        table[:, ACTION] = actions
        for index in self._are_over.nonzero()[0].tolist():
            table[index, NEXT_SEED] = self._next_board(index)
        planes = self._batch.play_into_new_planes()
        columns = table.T.copy()
        have_ended = columns[HAS_ENDED].astype(bool)
        are_cut_short = columns[STEPS] >= self._most_steps
        self._are_over = have_ended | are_cut_short
        return planes, columns[REWARD].astype(float), have_ended, are_cut_short, self._info(columns)

    def render(self) -> Any:
        mode = self.render_mode
        return mode and tuple(self._batch.render(index, mode) for index in range(self.num_envs))


class FencesVectorEnv(GridchaseVectorEnv):
    task = Task.FENCES


class ChasersVectorEnv(GridchaseVectorEnv):
    task = Task.CHASERS
