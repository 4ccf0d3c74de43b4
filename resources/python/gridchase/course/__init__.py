"""The labs: what a student's code is given, and what a lecturer's own check is written with."""

from gridchase.course.boards import StillBoard, game_on, random_rows, state_on
from gridchase.course.checks.game_tree import made_up_value
from gridchase.course.floor import Floor, made_up_features, made_up_values
from gridchase.course.maze import Maze
from gridchase.course.trial import Case, Mistake, Trial, Verdict

__all__ = ["Case", "Floor", "Maze", "Mistake", "StillBoard", "Trial", "Verdict", "game_on",
           "made_up_features", "made_up_value", "made_up_values", "random_rows", "state_on"]
