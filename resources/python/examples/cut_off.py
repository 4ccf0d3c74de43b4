"""The first chaser heads for the cat, and the others for where the cat is going."""

import math

from gridchase import MOVES, Cell, Game


def chaser(game: Game, me: int) -> Cell:
    here, (x, y) = game.chasers[me], game.cat
    dx, dy = MOVES[game["cat"]["facing"]]
    lead = min(3 * me, int(math.dist(here, (x, y))) // 2)
    target = x + lead * dx, y + lead * dy
    return min([here, *game.steps(here)], key=lambda cell: math.dist(cell, target))
