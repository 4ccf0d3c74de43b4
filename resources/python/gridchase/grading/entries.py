"""Finds the program in each submission."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path

from gridchase.grading.contents import files_in, is_executable, is_python, start_of
from gridchase.grading.download import Download, Submission, file_defining
from gridchase.grading.platforms import upload_called
from gridchase.grading.players import Player, Side
from gridchase.grading.system import RUN_NAMES


def _defines(file: Path, side: Side) -> bool:
    return os.path.isfile(file) and bool(file_defining(file, [side.function], file.name))


def _starts_as_it_is(folder: Path, side: Side) -> bool:
    main = folder / "main.py"
    return (any(os.path.exists(folder / name) for name in RUN_NAMES) or _defines(main, side)
            or b"import *" in start_of(main))


def _program_in(folder: Path, side: Side) -> Path | None:
    if file := file_defining(folder, [side.function], f"{side.function}.py"):
        return file
    files = files_in(folder)
    programs = list(filter(is_python, files)) or list(filter(is_executable, files))
    if len(programs) == 1:
        return programs[0]
    return next((file for file in programs if file.name in ("main.py", *RUN_NAMES)), None)


def _rivals_of(program: Path, folder: Path, side: Side) -> str:
    """Such as a later attempt under another name."""
    files = [file.relative_to(folder).as_posix() for file in files_in(folder)
             if file_defining(file, [side.function])]
    chosen = program.relative_to(folder).as_posix()
    others = [file for file in files if file != chosen]
    if not others or chosen not in files:  # as when it imports the function
        return ""
    return f"{chosen} is started, but {others[0]} also has a function called {side.function}"


def _player_in(submission: Submission, side: Side) -> Player:
    player = Player.at(submission.path)
    if os.path.isfile(submission.path) and not submission.problem:
        return player
    if _starts_as_it_is(submission.path, side):
        return player
    program = None if submission.problem else _program_in(submission.path, side)
    if program and files_in(submission.path) == [program] and not submission.warning:
        return Player.at(program)
    if program and (not submission.warning or _defines(program, side) or is_executable(program)):
        player = replace(player, main=program.relative_to(submission.path).as_posix(),
                         note=submission.warning or _rivals_of(program, submission.path, side))
    else:
        lack = f"no Python file has a function called {side.function}"
        player = replace(player, problem=submission.problem or submission.warning or lack)
    # Or the journal could give the result of another way of starting the same files.
    facts = repr((player.digest, player.main, player.problem))
    return replace(player, digest=hashlib.sha256(facts.encode()).hexdigest())


def _are_separate_programs(sources: tuple[Path, ...]) -> bool:
    """Such as two attempts, or files of a class that only look like those of a download."""
    sides = [[side for side in Side if _defines(source, side)]
             for source in sources if is_python(source)]
    return all(sides) and any(sum(side in each for each in sides) > 1 for side in Side)


def _players_of(submission: Submission, side: Side, has_neighbours: bool) -> list[Player]:
    sources = submission.sources
    source = next((source for source in sources if _defines(source, side)), sources[0])
    name = source.name + "/" * os.path.isdir(source)
    if not upload_called(source.name):
        is_ready = _starts_as_it_is(source, side)
        player = Player.at(source) if is_ready else _player_in(submission, side)
        return [replace(player, name=name, author=name)]
    if _are_separate_programs(sources):
        players = [replace(Player.at(file), author=file.name)
                   for file in sources if is_python(file)]
    elif has_neighbours and sources == (source,) and is_python(source):
        players = [replace(Player.at(source), author=submission.label)]
    else:
        players = [replace(_player_in(submission, side), name=name, author=submission.label)]
    return [replace(player, student=submission.name, id=submission.id, is_late=submission.is_late)
            for player in players]


def entries_in(download: Download, side: Side) -> list[Player]:
    """One that cannot be run is there too, so that it is reported and not overlooked.

    Each has the name of its file or folder in the download.
    """
    # What the teacher has put there, such as a helper, is beside a file only where that lies.
    has_neighbours = bool(download.skipped) or not all(
        upload_called(submission.sources[0].name) for submission in download.submissions)
    return [player for submission in download.submissions
            for player in _players_of(submission, side, has_neighbours)]
