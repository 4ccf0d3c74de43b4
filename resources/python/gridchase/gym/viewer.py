"""Shows an environment to a person, in a window if there can be one and otherwise as text."""

import time
from contextlib import suppress
from typing import Any

from gridchase import picture
from gridchase.board import Board


def open_window() -> Any:
    """None without a display, or in a Python that was installed without Tk."""
    with suppress(ImportError):
        import tkinter

        with suppress(tkinter.TclError):
            root = tkinter.Tk()
            root.protocol("WM_DELETE_WINDOW", root.withdraw)
            label = tkinter.Label(root, image=(image := tkinter.PhotoImage(master=root)))
            label.pack()
            return root, image
    return None


class Viewer:
    def __init__(self, frames_a_second: int) -> None:
        self._frame_seconds = 1 / frames_a_second
        self._due = 0.0
        self._window = open_window()

    def show(self, board: Board) -> None:
        time.sleep(max(0, self._due - time.monotonic()))
        self._due = time.monotonic() + self._frame_seconds
        heading = f"Gridchase: score {board.score}, lives {board['lives']}"
        if not self._window:
            print(heading, board, sep="\n")
            return
        (root, image), drawn = self._window, picture.draw(board)
        root.title(heading)
        image.configure(data=b"P6 %d %d 255 " % (drawn.width, drawn.height) + b"".join(drawn.rows))
        root.update()

    def close(self) -> None:
        if self._window:
            self._window[0].destroy()
        self._window = None
