"""Exercise 3: a cat that looks ahead.

In Pursuit each of your moves is answered by one step of the chaser, and the direct way to the exit
always loses. You need not know how the chaser thinks: try a move in `game.imagine()`, see what
comes of it, and it is taken back. Blocks can be nested. Win all ten puzzles.

    gridchase-run cat.py --mode pursuit --level 2 --pack 1 --against sight --watch
    gridchase-exercise check cat.py

This cat looks one move ahead, so it is never careless and still mostly loses. Search deeper. Two
ways to the same cat and chaser cells lead on alike, so try each pair once. Variables outside
the function last for the whole game, so a plan need be found only once.

Afterwards: game["par"] is the fewest moves that win, and scores 100. Which search finds that?
"""

from gridchase import Game


def cat(game: Game) -> str:
    """up, down, left, right or stay."""
    assert game.exit, "This cat is for Pursuit: see the command at the top of the file"
    to_exit = game.distances(game.exit)
    outlook = {}
    for move in [*game.moves(), "stay"]:
        with game.imagine():
            game.step(move)
            outlook[move] = (game.status == "over", to_exit[game.cat])
    best = min(outlook, key=lambda move: outlook[move])
    game.say(f"{best} leaves {outlook[best][1]} moves to the exit")
    return best
