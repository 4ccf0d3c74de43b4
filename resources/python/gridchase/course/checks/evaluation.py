"""An evaluation function, scored by the games that a cat wins when it looks one round ahead."""

import random
from collections.abc import Callable
from typing import Any

from gridchase.course.boards import (Rows, StillBoard, cells_with, game_on, with_letter,
                                     with_pieces, without)
from gridchase.course.checks.game_tree import EXPECTED, Tree
from gridchase.course.trial import Mistake, Trial, Verdict, View, as_number
from gridchase.game import caption_command
from gridchase.state import CAT, Move, State

WIDTH, HEIGHT, GAPS_TRIED = 11, 7, 18
PIECES = "CGG" + "F" * 6
MOST_MOVES = 120
FAR = 1e300  # stands for infinity, whose mean with its opposite would be no number


def corridors(dice: random.Random) -> Rows:
    """A lattice of pillars, with some of its gaps shut, but with no dead end."""
    rows = tuple("".join("#" if x % 2 and y % 2 else "." for x in range(WIDTH))
                 for y in range(HEIGHT))
    gaps = [(x, y) for x, y in cells_with(rows, ".") if (x + y) % 2]
    for gap in dice.sample(gaps, GAPS_TRIED):
        board = StillBoard(shut := with_letter(rows, gap, "#"))
        floor = cells_with(shut, ".")
        if (len(board.distances(floor[0])) == len(floor)
                and all(len(board.moves(cell)) > 1 for cell in board.moves(gap).values())):
            rows = shut
    while True:
        board = StillBoard(placed := with_pieces(dice, rows, PIECES))
        if min(map(board.distances(board.cat).__getitem__, board.chasers)) > 2:
            return placed


def likely_moves(state: State) -> list[Move]:
    return state.legal_moves() if state.turn == CAT else list(state.odds())


def play(evaluation: Callable[..., Any], rows: Rows, seed: int) -> tuple[str, View]:
    """How the game ends, and the game itself."""
    def evaluate(state: State) -> float:
        return max(-FAR, min(FAR, as_number(evaluation(state), f"Your evaluation of {state!r}")))

    dice, view = random.Random(seed), View(rows, [], "random", seed)
    visited = []
    with game_on(rows, view.chaser, seed) as game:
        while game.is_on and len(view.commands) < MOST_MOVES:
            visited.append(game.cat)
            tree = Tree(game.freeze(), 1, moves_of=likely_moves)
            try:
                tree.work_out(evaluate, EXPECTED)
            except Mistake as mistake:
                raise Mistake(mistake.text, view) from None
            move = dice.choice([move for move, node in tree.root.children.items()
                                if node.value == tree.root.value])
            view.commands.append(f"step {move}")
            game.ask(view.commands[-1])
        ending = {"won": "won", "over": "caught"}.get(game.status, "out of moves")
    view.commands += ["mark orange " + " ".join(f"{x} {y}" for x, y in visited),
                      caption_command(f"Your cat: {ending}. It has been on the orange cells.")]
    return ending, view


def check(trial: Trial) -> Verdict:
    evaluation = trial.load("evaluation")
    boards = [corridors(trial.dice) for _ in range(trial.boards)]
    boards += [without(rows, "E") for rows in trial.maps]
    games = [play(evaluation, rows, trial.dice.randrange(1_000_000)) for rows in boards]
    endings = [ending for ending, _ in games]
    wins = endings.count("won")
    return trial.score(wins, f"The cat was caught in {endings.count('caught')} of {len(games)} "
                       f"games, ran out of its {MOST_MOVES} moves in "
                       f"{endings.count('out of moves')}, and won {wins}.",
                       view=min(games, key=lambda game: game[0] == "won")[1])
