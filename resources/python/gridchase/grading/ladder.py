"""Opponents from weak to strong. Each is beaten by some ordinary programs and not by others."""

import math
from collections.abc import Callable
from functools import cache
from pathlib import Path

from gridchase.board import Cell
from gridchase.game import Game

HIDING_STEPS = 20
SAFE_DETOUR = 6  # steps; a shorter one is found by chasers that only slide along a wall
# Chasers that know the way can cross the board this many times before the hider has outlasted them.
CROSSINGS = 3
MAZE_STEPS = 300  # over twice as many as chasers need on a shortest way


class Cat:
    """One of ours, for one game. This one is the game's own, which dodges well."""

    own_map: str | None = None  # in place of a generated board

    def __init__(self, game: Game) -> None:
        self._game = game
        self.most_steps = math.inf  # after which the game ends with no winner

    def move(self) -> str:
        return "auto"


class Sitter(Cat):
    """It never moves, so even chasers that stray at random find it in the end."""

    def move(self) -> str:
        return "stay"


class MazeSitter(Sitter):
    """Generated boards are so open that chasers which slide along walls do nearly as well as a
    search. In this maze they get nowhere."""

    own_map = str(Path(__file__).with_name("maze.grid"))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.most_steps = MAZE_STEPS


class Wary(Cat):
    """It takes a shortest way to its prey that keeps off the cells where a chaser could step."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._walls, self._moves = game["walls"], cache(game.moves)

    def _toward(self, is_goal: Callable[[Cell], bool]) -> str:
        game = self._game
        if game["walls"] is not self._walls:
            self._walls, self._moves = game["walls"], cache(game.moves)
        shunned = {cell for chaser in game.chasers for cell in [chaser, *game.steps(chaser)]}
        first_move, queue = {game.cat: "stay"}, [game.cat]
        for cell in queue:
            if is_goal(cell):
                return first_move[cell]
            for move, near in self._moves(cell).items():
                if near not in first_move and near not in shunned:
                    first_move[near] = move if cell == queue[0] else first_move[cell]
                    queue.append(near)
        return first_move[queue[-1]]

    def move(self) -> str:
        game = self._game
        prey = {*game.fish, *game.rats} or {*filter(None, [game.exit])}
        return self._toward((prey - {game.cat}).__contains__)


class Hider(Wary):
    """It goes where the chasers must turn their backs on it to get there, and then waits."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._steps = 0
        self.most_steps = HIDING_STEPS + CROSSINGS * max(game.distances(game.cat).values())

    def move(self) -> str:
        steps_left = HIDING_STEPS - self._steps
        self._steps += 1
        if steps_left <= 0:
            return "stay"
        game = self._game
        ways = {chaser: game.distances(chaser) for chaser in game.chasers}

        def detour_to(cell: Cell) -> float:
            """The least that any chaser must make."""
            return min([SAFE_DETOUR, *(way.get(cell, math.inf) - abs(x - cell[0]) - abs(y - cell[1])
                                       for (x, y), way in ways.items())])

        detours = {cell: detour_to(cell) for cell, steps in game.distances(game.cat).items()
                   if steps <= steps_left
                   and all(steps < way.get(cell, math.inf) for way in ways.values())}
        longest = max(detours.values(), default=0)
        return self._toward(lambda cell: detours.get(cell) == longest)


CATS: dict[str, type[Cat]] = {"sitter": Sitter, "hider": Hider, "maze": MazeSitter, "wary": Wary,
                              "auto": Cat}
# These are all the game's own, so that a cat which looks ahead sees their real moves.
LONE_CHASERS = {"lone-sight": "sight", "lone-axis": "axis"}
CHASERS = (*LONE_CHASERS, "sight", "path", "pack")
