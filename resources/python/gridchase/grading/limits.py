"""What an entry may use. These limits guard against accidents, and are no sandbox."""

from dataclasses import dataclass

MEBIBYTE = 1 << 20
LARGEST_FILE = 16 * MEBIBYTE  # that it writes, its standard error included


@dataclass(frozen=True)
class Limits:
    """For one program in one game."""

    cpu: int = 5  # seconds
    wall: int = 60  # seconds, of its own turns
    memory: int = 2048  # MiB
