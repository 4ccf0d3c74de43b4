"""Exercise 2: a chaser that beats `sight`.

Three chasers hunt our cat, which is faster than they are. By sight they hardly ever catch it: they
stick behind walls, and when they do not, they trot after it in a row. Your function steers all
three, one step at a time. Catch the cat in at least three more of the 20 games than `sight` does.

    gridchase-run chaser.py --watch
    gridchase-run chaser.py --play
    gridchase-exercise check chaser.py

First get round the walls: game.steps(cell) gives the neighbours for a search. That will not be
enough, since the three still come from one side. Where must the cat go? Which way is left to it?
"""

import math

from gridchase import Cell, Game


def chaser(game: Game, me: int) -> Cell:
    """The cell that chaser number `me` steps to: a neighbour, or its own."""
    here, cat = game.chasers[me], game.cat
    game.mark("red", game.steps(here))  # shows in the window
    return min([here, *game.steps(here)], key=lambda cell: math.dist(cell, cat))
