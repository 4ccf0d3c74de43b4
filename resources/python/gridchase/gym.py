"""The cat as a Gymnasium environment: gymnasium.make("gridchase.gym:Gridchase-v0", mode="ghost")"""

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridchase.board import MOVES, OPEN_TO_CAT
from gridchase.game import Game

Observation: TypeAlias = NDArray[np.uint8]

ACTIONS = (*MOVES, "stay")
PLANES = ("blocked", "no floor", "cat", "mouth", "chasers", "rats", "fish", "exit", "cheese")
COST_OF_A_LIFE = 100


class GridchaseEnv(gymnasium.Env[Observation, int]):
    """An episode is one level, with all its lives.

    An action is an index into ACTIONS. An observation has one plane of 0 and 1 for each of PLANES,
    by row and column. The reward is the score gained, less COST_OF_A_LIFE for each one lost.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 10}

    def __init__(self, render_mode: str | None = None, watch: bool = False, mode: str = "ghost",
                 **options: object) -> None:
        """Takes the options of `gridchase`. With `watch` it plays in the window."""
        if mode == "walls":
            options.setdefault("size", "21x21")  # or each seed would have its own
        self.render_mode = render_mode
        self.game = Game.start(watch, mode=mode, **options)
        self._shape = (len(PLANES), self.game["height"], self.game["width"])
        self._walls: list[str] = []
        self._ground = np.zeros(self._shape, np.uint8)
        self.observation_space = gymnasium.spaces.Box(0, 1, self._shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def _observe(self) -> Observation:
        game = self.game
        if self._walls is not game["walls"]:
            self._walls = game["walls"]
            tiles = np.array([list(row) for row in self._walls])
            self._ground[PLANES.index("blocked")] = ~np.isin(tiles, list(OPEN_TO_CAT))
            self._ground[PLANES.index("no floor")] = tiles != "."
        planes = self._ground.copy()
        mouth = game.moves().get(game["cat"]["facing"])
        pieces = {"cat": [game.cat], "mouth": [mouth] if mouth else [],
                  "exit": [game.exit] if game.exit else []}
        pieces.update({name: game.cells(name) for name in ("chasers", "rats", "fish", "cheese")})
        for name, cells in pieces.items():
            for x, y in cells:
                planes[PLANES.index(name), y, x] = 1
        return planes

    def _info(self) -> dict[str, Any]:
        return {field: self.game[field] for field in ("seed", "status", "score", "lives")}

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """With a seed, it is the board that `gridchase --seed` gives."""
        super().reset(seed=seed)
        board = int(self.np_random.integers(2**32)) if seed is None else seed % 2**32
        self.game.ask(f"new {board}")
        return self._observe(), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        score, lives = game.score, game["lives"]
        if game.is_on:
            game.step(ACTIONS[action])
        reward = game.score - score - COST_OF_A_LIFE * max(0, lives - game["lives"])
        if game.status == "caught":
            game.ask("continue")
        return self._observe(), float(reward), not game.is_on, False, self._info()

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.game.close()


gymnasium.register("Gridchase-v0", "gridchase.gym:GridchaseEnv", max_episode_steps=2000)
