"""Exercise 1: the approach function.

Every line in Gridchase, and every step of the `sight` chaser, comes from one function. Walk from
the middle of cell a straight toward the middle of cell b, for a distance of k. Which cell are you
in? A cell is 1 wide, so a diagonal neighbour is about 1.41 away.

    approach((1, 1), (9, 1), 3) == (4, 1)
    approach((1, 1), (4, 5), 2) == (2, 3)      the exact point is (2.2, 2.6)

If a and b are one cell, there is nowhere to go.

    gridchase-exercise check approach.py

Afterwards: k = 1, 2, 3... can give one cell twice. Can it ever skip one, and leave a gap?
"""

from gridchase import Cell


def approach(a: Cell, b: Cell, k: int) -> Cell:
    # This goes across and nothing else, which is right only for some lines.
    return a[0] + k, a[1]
