"""The learning lab. handout.md describes each question, and `gridchase-lab check` marks this."""

from collections.abc import Callable

from gridchase import Cell
from gridchase.course import Floor

Actions = Callable[[Cell], list[str]]
Features = Callable[[Cell, str], dict[str, float]]


def value_iteration(floor: Floor, sweeps: int) -> dict[Cell, float]:
    raise NotImplementedError


def best_action(floor: Floor, values: dict[Cell, float], state: Cell) -> str | None:
    raise NotImplementedError


class QLearner:
    def __init__(self, actions: Actions, discount: float, rate: float, exploration: float) -> None:
        self.actions = actions
        self.discount, self.rate, self.exploration = discount, rate, exploration

    def value(self, state: Cell, action: str) -> float:
        raise NotImplementedError

    def learn(self, state: Cell, action: str, reward: float, next_state: Cell) -> None:
        raise NotImplementedError

    def choose(self, state: Cell) -> str | None:
        raise NotImplementedError


class FeatureLearner:
    def __init__(self, actions: Actions, features: Features, discount: float, rate: float) -> None:
        self.actions, self.features = actions, features
        self.discount, self.rate = discount, rate
        self.weights: dict[str, float] = {}  # a name that is missing has the weight 0

    def value(self, state: Cell, action: str) -> float:
        raise NotImplementedError

    def learn(self, state: Cell, action: str, reward: float, next_state: Cell) -> None:
        raise NotImplementedError


def features(floor: Floor, state: Cell, action: str) -> dict[str, float]:
    raise NotImplementedError


if __name__ == "__main__":  # for your own experiments; the check does not run this
    kitchen = Floor(["...E",
                     ".#.~",
                     "C3.."])
    print(kitchen.states)
    print(kitchen.outcomes(kitchen.start, "right"))
