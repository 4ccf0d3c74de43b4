"""Exercise 2: a chaser that beats `sight`.

A cat sits in the middle of a maze. Chasers that go by sight, as the function below
does, stick behind the first wall. Your function steers all three chasers, one step at a time.
Catch the cat in at least 7 of 10 games, in each of which it waits for 300 of its own steps.

    gridchase-run chaser.py --against maze --watch
    gridchase-run chaser.py --play
    gridchase-exercise check chaser.py

You must get round the walls: game.steps(cell) gives the neighbours for a search. Any shortest way
will do.

If you want more, try `--against hider`, `wary` and `auto`, which are not checked. The last two
outrun three chasers that come from one side. Where must the cat go? Which way is left to it?
"""

import math

from gridchase import Cell, Game


def chaser(game: Game, me: int) -> Cell:
    """The cell that chaser number `me` steps to: a neighbour, or its own."""
    here, cat = game.chasers[me], game.cat
    game.mark("red", game.steps(here))  # shows in the window
    return min([here, *game.steps(here)], key=lambda cell: math.dist(cell, cat))
