"""The games lab. handout.md describes each question, and `gridchase-lab check` marks this file."""

from collections.abc import Callable

from gridchase import CAT, Cell, State
from gridchase.course import made_up_value, state_on

Evaluate = Callable[[State], float]
Answer = tuple[float, str | Cell | None]  # the value of a state, and the best move in it


def minimax(state: State, depth: int, evaluate: Evaluate) -> Answer:
    raise NotImplementedError


def alpha_beta(state: State, depth: int, evaluate: Evaluate) -> Answer:
    raise NotImplementedError


def expectimax(state: State, depth: int, evaluate: Evaluate) -> Answer:
    raise NotImplementedError


def evaluation(state: State) -> float:
    raise NotImplementedError


if __name__ == "__main__":  # for your own experiments; the check does not run this
    first = state_on(["C..F",
                      ".#.G"])
    print(first.turn == CAT, first.legal_moves())
    second = first.after("right")
    print(second.turn, second.legal_moves(), second.odds(), made_up_value(second))
