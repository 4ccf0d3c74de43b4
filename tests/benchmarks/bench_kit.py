"""How fast a Python program can play, look ahead and be graded, counting Python and the game."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import gridchase
from gridchase import Game

RUNS = 5
ROUNDS = 10_000
ENTRIES = 30

LAYOUT = """\
####################
#FFFFFFFF##FFFFFFFG#
#F##F###FFFF###F##F#
#FFFFFF#F##F#FFFFFF#
##F###FFF##FFF###F##
#FFF#FF#FFFF#FF#FFF#
#F#F#F###..###F#F#F#
#F#FFFFFF..FFFFFF#F#
#F####F#F##.#F####F#
#CFFFFFFFFFFFFFFFFG#
####################
"""


def play(game: Game, dice: random.Random) -> None:
    if game.is_on:
        game.step(dice.choice(list(game.moves())))
    else:
        game.ask("new")


def look_ahead(game: Game, dice: random.Random) -> None:
    with game.imagine():
        play(game, dice)


def per_second(layout: Path, one_round: Callable[[Game, random.Random], None]) -> float:
    with Game.start(mode="ghost", map=layout, chaser="path,path", seed=1) as game:
        assert len(game.fish) == 100 and len(game.chasers) == 2
        dice, start = random.Random(1), time.perf_counter()
        for _ in range(ROUNDS):
            one_round(game, dice)
        return ROUNDS / (time.perf_counter() - start)


def seconds_to_grade(folder: Path, side: str, source: Path) -> float:
    (folder / side).mkdir()
    for number in range(ENTRIES):
        (folder / side / f"entry{number}.py").write_bytes(source.read_bytes())
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "gridchase.grade", side, "--as", side, "--out",
                    side + "-grades"], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (layout := folder / "layout.grid").write_text(LAYOUT)
        for title, one_round in [("step", play), ("snapshot, step, restore, forget", look_ahead)]:
            rates = [per_second(layout, one_round) for _ in range(RUNS)]
            print(f"{title}: median {statistics.median(rates):,.0f} a second, "
                  f"slowest of {RUNS} runs {min(rates):,.0f}")
        examples = Path(gridchase.__file__).parents[1] / "examples"
        for side, source in [("cat", "nearest_cat.py"), ("chasers", "cut_off.py")]:
            seconds = seconds_to_grade(folder, side, examples / source)
            print(f"grading {ENTRIES} entries as {side} on 20 seeds: {seconds:.1f} s")


if __name__ == "__main__":
    main()
