"""How an entry on Unix takes what its referee hands it."""

import faulthandler
import signal


def inherited(descriptor: str) -> int:
    return int(descriptor)


def report_lines(descriptor: int) -> None:
    """The handlers are written in C, so they answer even from within a long call."""
    faulthandler.register(signal.SIGURG, descriptor)
    faulthandler.register(signal.SIGXCPU, descriptor, chain=True)
