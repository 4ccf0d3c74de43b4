"""Write a cat or a chaser for Gridchase as one function. It needs only the standard library."""

from gridchase.board import MOVES, Board, Cell
from gridchase.game import Game, GameEnded, Refused

__all__ = ["MOVES", "Board", "Cell", "Game", "GameEnded", "Refused"]
