"""How fast a Python program can play, search, learn and be graded."""

import importlib.util
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import gridchase
from gridchase import Game, State

Work = Callable[[], int]  # gives how many steps it has taken

RUNS = 7
ENTRIES = 30
GHOST: dict[str, Any] = {"mode": "ghost", "level": 3, "chaser": "path"}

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


def on_layout(layout: Path) -> Game:
    game = Game.start(mode="ghost", map=layout, chaser="path,path", seed=1)
    assert len(game.fish) == 100 and len(game.chasers) == 2
    return game


def rounds(layout: Path, looks_ahead: bool) -> Work:
    game, dice, count = on_layout(layout), random.Random(1), 3000

    def play() -> None:
        if game.is_on:
            game.step(dice.choice(list(game.moves())))
        else:
            game.ask("new")

    def work() -> int:
        for _ in range(count):
            if looks_ahead:
                with game.imagine():
                    play()
            else:
                play()
        return count
    return work


def successors(layout: Path, steer_all: bool, depth: int) -> Work:
    def expand(state: State, left: int) -> int:
        return sum(1 + (expand(after, left - 1) if left > 1 else 0)
                   for after in map(state.after, state.legal_moves()))

    start = on_layout(layout).freeze(steer_all)
    return lambda: expand(start, depth)


def one_environment(name: str, **options: Any) -> Work:
    import gymnasium

    env: Any = gymnasium.make(name, **options)
    env.reset(seed=1)
    actions = random.Random(1).choices(range(env.action_space.n), k=10_000)

    def work() -> int:
        for action in actions:
            _, _, has_ended, is_cut_short, _ = env.step(action)
            if has_ended or is_cut_short:
                env.reset()
        return len(actions)
    return work


def vector(count: int, threads: int = 1, steps: int = 64_000) -> Work:
    import gymnasium
    import numpy

    envs = gymnasium.make_vec("gridchase.gym:Gridchase-v0", count, threads=threads, **GHOST)
    envs.reset(seed=1)
    actions = numpy.random.default_rng(1).integers(5, size=(steps // count, count))

    def work() -> int:
        endings = [envs.step(row)[2:4] for row in actions]
        resets = numpy.any(endings, axis=1).sum()  # which a vector makes in place of a step
        return int(actions.size - resets)
    return work


def rate_of(work: Work, clock: Callable[[], float]) -> float:
    start = clock()
    return work() / (clock() - start)


def print_rates(tasks: dict[str, Work], clock: Callable[[], float]) -> None:
    """The tasks take turns, so that a change in the machine's speed touches them all alike."""
    runs = [[rate_of(work, clock) for work in tasks.values()] for _ in range(RUNS)]
    for index, title in enumerate(tasks):
        rate = statistics.median(run[index] for run in runs)
        ratio = statistics.median(run[index] / run[0] for run in runs)
        print(f"  {title:<52}{rate:>11,.0f} a second{ratio:>7.2f} times the first")


def long_vector_run(count: int) -> int:
    return vector(count, steps=400_000)()


def print_scaling() -> None:
    for count in (64, 512):
        tasks = {"one thread": vector(count), "two threads": vector(count, 2)}
        for title, clock in [("on the clock", time.perf_counter),
                             ("in processor time", time.process_time)]:
            print(f"A vector of {count}, {title}:")
            print_rates(tasks, clock)
    print("A vector of 64 in each process, on the clock:")
    with ProcessPoolExecutor(2) as pool:
        print_rates({"one process": lambda: sum(pool.map(long_vector_run, [64])),
                     "two processes": lambda: sum(pool.map(long_vector_run, [64, 64]))},
                    time.perf_counter)


def print_grading(folder: Path, side: str, source: Path) -> None:
    (folder / side).mkdir()
    for number in range(ENTRIES):
        (folder / side / f"entry{number}.py").write_bytes(source.read_bytes())
    opponent = "path" if side == "cat" else "auto"
    runs: dict[str, list[str]] = {opponent: ["--against", opponent], "the ladder": []}
    for name, options in runs.items():
        start = os.times()
        subprocess.run([sys.executable, "-m", "gridchase.grade", side, "--as", side, *options,
                        "--out", f"{side} against {name}"], cwd=folder, check=True,
                       capture_output=True)
        _, _, user, system, elapsed = (after - before for before, after in zip(start, os.times()))
        print(f"Grading {ENTRIES} entries as {side} against {name}: {elapsed:.1f} s on the clock, "
              f"{user + system:.1f} s of processor time")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (layout := folder / "layout.grid").write_text(LAYOUT)
        tasks = {"successors, every chaser taking turns": successors(layout, True, 9),
                 "successors, the chasers playing by themselves": successors(layout, False, 8),
                 "step": rounds(layout, False),
                 "snapshot, step, restore, forget": rounds(layout, True)}
        if has_gymnasium := importlib.util.find_spec("gymnasium") is not None:
            tasks = {"CartPole-v1": one_environment("CartPole-v1"),
                     "one environment": one_environment("gridchase.gym:Gridchase-v0", **GHOST),
                     "a vector of 64": vector(64),
                     "one environment with fences, Roundup's level 2":
                         one_environment("gridchase.gym:GridchaseFences-v0", level=2), **tasks}
        print("In processor time:")
        print_rates(tasks, time.process_time)
        if "--rates" in sys.argv:
            return
        if has_gymnasium:
            print_scaling()
        examples = Path(gridchase.__file__).parents[1] / "examples"
        for side, source in [("cat", "nearest_cat.py"), ("chasers", "cut_off.py")]:
            print_grading(folder, side, examples / source)


if __name__ == "__main__":
    main()
