"""What the kit raises."""


class Refused(Exception):
    """The game refused a command, which has changed nothing."""


class GameEnded(Exception):
    """There is no game: it did not start, it was closed, or its recording cannot be written."""
