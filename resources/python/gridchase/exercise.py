"""Three exercises: the approach function, a chaser that beats sight, a cat that looks ahead."""

import _thread
import argparse
import math
import random
import signal
import sys
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from gridchase.board import Cell, as_cell
from gridchase.game import Game
from gridchase.grading import arguments
from gridchase.grading.match import Ending, Match, Result, Rules
from gridchase.grading.players import Player, UsageError
from gridchase.grading.process import Limits
from gridchase.grading.schedule import play_all
from gridchase.loading import load_function, print_own_traceback

STARTERS = Path(__file__).with_name("exercises")
SIDE = 21  # of the board on which lines are compared
LINES = 200
CHASER_GAMES = 10
WANTED_CATCHES = 7
APPROACH_SECONDS = 5  # for all lines, which take a hundredth of that
GENEROUS = Limits(cpu=40, wall=120)  # speed is no part of any task


def line_of_game(editor: Game, a: Cell, b: Cell) -> list[Cell]:
    """The cells after a, in order."""
    editor.ask("clear")
    editor.ask(f"line {a[0]} {a[1]} {b[0]} {b[1]}")
    inside = [(x, y) for x in range(1, SIDE - 1) for y in range(1, SIDE - 1)]
    return sorted((cell for cell in inside if editor.tile(cell) == "#"),
                  key=lambda cell: math.dist(a, cell))


def as_whole_cell(answer: Any) -> Cell:
    """3.0 is as good as 3."""
    return as_cell([int(number) if number == int(number) else number for number in answer])


def mistake_in_line(approach: Callable[..., Cell], editor: Game, a: Cell, b: Cell) -> str | None:
    cells = []
    for k in range(round(math.dist(a, b)) + 1):
        answer = approach(a, b, k)
        try:
            cells.append(cell := as_whole_cell(answer))
        except (TypeError, ValueError):
            return f"approach({a}, {b}, {k}) gives {answer!r}, but a cell is two whole numbers"
        # No point of a cell is further from its middle than half a diagonal.
        if abs(math.dist(a, cell) - k) > math.sqrt(0.5):
            return f"approach({a}, {b}, {k}) gives {cell!r}, which is no cell about {k} from {a}"
    yours, ours = list(dict.fromkeys(cells[1:])), line_of_game(editor, a, b)
    if yours != ours:
        return f"From {a} to {b}, k = 1, 2, 3... gives\n  {yours}\nbut the game draws\n  {ours}"
    return None


def first_mistake(path: Path, pairs: list[tuple[Cell, Cell]]) -> str | None:
    approach = load_function(str(path), "approach")
    with Game.start(mode="lines", size=f"{SIDE}x{SIDE}") as editor:
        editor.ask("first off")
        for a, b in sorted(pairs, key=lambda pair: math.dist(*pair)):  # the simplest first
            if mistake := mistake_in_line(approach, editor, a, b):
                return mistake
    if (cell := approach((3, 3), (3, 3), 1)) is None or tuple(cell) != (3, 3):
        return f"approach((3, 3), (3, 3), 1) gives {cell!r}, but there is nowhere to go"
    return None


def interrupt_endless_loop(is_over: threading.Event) -> None:
    """By processor time, so that it lets a debugger be. It sets the event if it interrupts."""
    while not is_over.wait(0.1):
        if time.process_time() > APPROACH_SECONDS:
            is_over.set()
            # Said from here, since a bare `except:` in the loop would swallow the interruption.
            print(f"No answer after {APPROACH_SECONDS} s.", file=sys.stderr, flush=True)
            _thread.interrupt_main()


def check_approach(path: Path) -> bool:
    dice = random.Random(1)
    ends = [(dice.randrange(1, SIDE - 1), dice.randrange(1, SIDE - 1)) for _ in range(2 * LINES)]
    pairs = [(a, b) for a, b in zip(ends[::2], ends[1::2]) if a != b]
    is_over = threading.Event()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Thread(target=interrupt_endless_loop, args=[is_over], daemon=True).start()
    try:
        mistake = first_mistake(path, pairs)
    except KeyboardInterrupt as interruption:
        if not is_over.is_set():
            raise
        late = TimeoutError("Is that an endless loop?")
        print_own_traceback(late.with_traceback(interruption.__traceback__))
        return False
    except Exception as error:
        print_own_traceback(error)
        return False
    finally:
        is_over.set()
    print(mistake or f"All {len(pairs)} lines are the game's own.")
    return not mistake


def results_of(matches: list[Match]) -> dict[int, Result]:
    """By seed. Prints the first failure, and gives up after one that took all the time."""
    results = {}
    with closing(play_all([(match, None) for match in matches])) as played:
        for match, result in played:
            results[match.seed] = result
            if result.reason.startswith(("too slow", "hang")):
                break
    results = dict(sorted(results.items()))
    for seed, result in results.items():
        if result.reason:
            print(f"{result.log}With --seed {seed}: {result.reason}")
            break
    return results


def check_chaser(path: Path) -> bool:
    """Against a cat that dodges, a catch can hang on a tie-break. So this one sits still."""
    rules, chasers = Rules(arguments.USUAL_OPTIONS, limits=GENEROUS), Player.at(path)
    results = results_of([Match(rules, Player("maze"), chasers, seed, is_awaited=True)
                          for seed in range(1, CHASER_GAMES + 1)])
    catches = sum(result.ending is Ending.CHASERS_WON for result in results.values())
    print(f"Your chasers caught the cat in {catches} of {CHASER_GAMES} games. "
          f"{WANTED_CATCHES} are needed.")
    escapes = [seed for seed, result in results.items() if result.ending is Ending.OUT_OF_STEPS]
    if escapes:
        print(f"To see why: gridchase-run {path} --as chasers --against maze --seed {escapes[0]} "
              "--watch")
    return catches >= WANTED_CATCHES


def check_cat(path: Path) -> bool:
    rules = Rules({"mode": "pursuit", "level": "2"}, pack=1, limits=GENEROUS)
    results = results_of([Match(rules, Player.at(path), Player("sight"), seed, is_awaited=True)
                          for seed in range(1, 11)])
    for seed, result in results.items():
        print(f"--seed {seed}: {result.ending.value} after {result.steps} moves, "
              f"score {result.score}")
    return all(result.ending is Ending.CAT_WON for result in results.values())


CHECKS = {"approach": check_approach, "chaser": check_chaser, "cat": check_cat}


def start(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in CHECKS:
        if (path := folder / f"{name}.py").exists():
            print(f"{path} is there already, and stays as it is")
        else:
            shutil.copyfile(STARTERS / path.name, path)
            print(f"{path} begins with its task")


def main() -> int:
    parser = argparse.ArgumentParser("gridchase-exercise", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("start", help="copy the starter files into a folder").add_argument(
        "folder", type=Path, nargs="?", default=Path())
    check = commands.add_parser("check", help="check a solution; the exit status is 0 if it passes")
    check.add_argument("file", type=Path)
    check.add_argument("--exercise", choices=CHECKS, help="by default, as the file is called")
    given = parser.parse_args()
    if given.command == "start":
        start(given.folder)
        return 0
    if not given.file.exists():
        raise UsageError(f"there is no file called {given.file}")
    if (name := given.exercise or given.file.stem) not in CHECKS:
        raise UsageError(f"say which it is, with --exercise and one of {', '.join(CHECKS)}")
    has_passed = CHECKS[name](given.file)
    print("Passed." if has_passed else "Not yet.")
    return 0 if has_passed else 1


def command() -> None:
    arguments.run_command("gridchase-exercise", main)


if __name__ == "__main__":
    command()
