"""One game as a Gymnasium environment. docs/learning.md describes the three tasks."""

from contextlib import suppress
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridchase.board import STATUSES
from gridchase.errors import Refused
from gridchase.game import Game
from gridchase.gym.batch import ACTION, NEXT_SEED, SEEDS, Batch, Observation, Task, start_of
from gridchase.gym.viewer import Viewer

FRAMES_A_SECOND = 10


class GridchaseEnv(gymnasium.Env[Observation, int]):
    """The cat, without fences. An episode is one level, with all its lives."""

    metadata = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": FRAMES_A_SECOND}
    task = Task.CAT

    def __init__(self, render_mode: str | None = None, watch: bool = False,
                 mode: str | None = None, record: object = None, picture: object = None,
                 **options: object) -> None:
        """Takes the options of `gridchase`. With `watch` it plays in the game's window."""
        options, start = start_of(self.task, {**options, "mode": mode})
        self.render_mode = render_mode
        self._batch = Batch(self.task, start, 1)
        self.observation_space, self.action_space = self._batch.spaces()
        self.plane_names = self._batch.plane_names
        self._viewer: Viewer | None = None
        self._is_watched = watch
        # A window or a recording needs a whole game, which is sent the same moves.
        self._follower: Game | None = None
        if watch or record or picture:
            self._follower = Game.start(watch, **options, record=record, picture=picture)
            self._batch.take_commands()

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        return self._batch.action_names()

    @property
    def game(self) -> Game:
        """A copy of the game as it is now, to read or to look ahead on."""
        return Game.from_copy(self._batch.copy_of(0))

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions would do something now. sb3-contrib asks for it by this name."""
        masks = self._batch.masks
        return np.ones(self._batch.action_count, bool) if masks is None else masks[0].astype(bool)

    def _lead(self, follower: Game) -> None:
        for command in self._batch.take_commands():
            with suppress(Refused):  # someone at the window has changed the game
                follower.ask(command)
        if self._is_watched:
            self._batch.adopt(0, follower.ask("copy")["copy"])

    def _play(self) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        batch = self._batch
        batch.play()
        if self._follower:
            self._lead(self._follower)
        if self.render_mode == "human":
            self.render()
        _, _, reward, has_ended, _, seed, status, score, lives, penned = batch.table[0].tolist()
        info = {"seed": seed, "status": STATUSES[status], "score": score, "lives": lives}
        if batch.masks is not None:
            info.update(action_mask=batch.masks[0].copy(), penned=penned)
        return batch.planes[0].copy(), float(reward), has_ended == 1, False, info

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """With a seed, it is the board that `gridchase --seed` gives."""
        super().reset(seed=seed)
        board = self._batch.daily_seed if seed is None else seed % SEEDS
        self._batch.table[0, NEXT_SEED] = self.np_random.integers(SEEDS) if board is None else board
        planes, _, _, _, info = self._play()
        return planes, info

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._batch.table[0, ACTION] = action
        return self._play()

    def render(self) -> Any:
        if self.render_mode != "human":
            return self.render_mode and self._batch.render(0, self.render_mode)
        if not self._is_watched:
            self._viewer = self._viewer or Viewer(FRAMES_A_SECOND)
            self._viewer.show(self.game)
        return None

    def close(self) -> None:
        for part in (self._viewer, self._follower):
            if part:
                part.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy goes on from the same moment, without the window and the recording."""
        return {**vars(self), "_viewer": None, "_follower": None, "_is_watched": False}


class FencesEnv(GridchaseEnv):
    """The cat, which can also build fences."""

    task = Task.FENCES


class ChasersEnv(GridchaseEnv):
    """The remote chasers, one decision at a time, against the built-in cat."""

    task = Task.CHASERS
