"""Write a cat or a chaser for Gridchase as one function. It needs only the standard library."""

import sys

if sys.version_info < (3, 10):
    raise ImportError("the kit needs Python 3.10 or later, and %s is Python %d.%d"
                      % (sys.executable, sys.version_info[0], sys.version_info[1]))

from gridchase.board import MOVES, Board, Cell
from gridchase.errors import GameEnded, Refused
from gridchase.game import Game
from gridchase.recording import Recording
from gridchase.state import CAT, State

__all__ = ["CAT", "MOVES", "Board", "Cell", "Game", "GameEnded", "Recording", "Refused", "State"]
