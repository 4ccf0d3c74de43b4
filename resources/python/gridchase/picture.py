"""Draws a board with the standard library alone, so that it needs neither Qt nor a display."""

import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from gridchase import numerals, sprites
from gridchase.board import Board, Cell, Value, cell_of

Figure = tuple[str, str]  # the name of a sprite, and where it faces
Rgb = tuple[int, ...]

LARGEST_CELL = 20  # pixels
NUMBERED_CELL, LEAST_NUMBERED_CELL = 56, 36  # pixels, on a board with values
LONGEST_SIDE = 1024  # pixels, unless a cell would have less than one
SAMPLES = (1 / 6, 3 / 6, 5 / 6)  # across and down in a pixel
GANGWAYS = {"^": "up", "V": "down", "<": "left", ">": "right"}
LAST_FRAME_MS = 1500


@dataclass(frozen=True)
class Picture:
    rows: list[bytes]  # three bytes for each pixel

    @property
    def width(self) -> int:
        return len(self.rows[0]) // 3

    @property
    def height(self) -> int:
        return len(self.rows)


def rgb(colour: int) -> Rgb:
    return tuple(colour.to_bytes(3, "big"))


@cache
def samples_of(figure: Figure, size: int) -> list[list[Rgb]]:
    """For each pixel, the colours of the samples that the figure covers."""
    name, facing = figure
    sprite = sprites.SPRITES.get(name, sprites.SPRITES["unknown"])[::-1]

    def colour_at(x: float, y: float) -> int | None:
        x, y = {"right": (x, y), "left": (1 - x, y), "down": (y, x), "up": (1 - y, x)}[facing]
        return next((colour for colour, covers in sprite if covers(x, y)), None)

    return [[rgb(colour) for down in SAMPLES for across in SAMPLES
             if (colour := colour_at((x + across) / size, (y + down) / size)) is not None]
            for y in range(size) for x in range(size)]


@lru_cache(4096)
def rows_of_cell(floor: Rgb, figures: tuple[Figure, ...], size: int) -> list[bytes]:
    pixels, count = [floor] * size**2, len(SAMPLES)**2
    for figure in figures:
        for index, samples in enumerate(samples_of(figure, size)):
            if samples:
                channels = zip(*samples, *[pixels[index]] * (count - len(samples)))
                pixels[index] = tuple(sum(channel) // count for channel in channels)
    return [b"".join(map(bytes, pixels[y * size:(y + 1) * size])) for y in range(size)]


def pieces_on(board: Board) -> list[tuple[Cell, Figure]]:
    """From back to front."""
    fields = board.state
    pieces = [(cell, (name, "right")) for name in ("holes", "fish", "cheese", "catnip")
              for cell in dict.fromkeys(board.cells(name))]
    pieces += [(cell_of(fields[name]), (name, "right")) for name in ("exit", "bell", "decoy")
               if name in fields]
    for rat in fields["rats"]:
        names = [rat.get("kind", "W" if rat["wary"] else "R"), *["load"] * bool(rat.get("load"))]
        pieces += [(cell_of(rat), (name, rat["facing"])) for name in names]
    if "x" in (boss := fields.get("boss", {})):
        pieces += [(cell_of(link), ("R", "right")) for link in boss.get("tail", ())]
        pieces.append((cell_of(boss), ("K", "right")))
    pieces += [(board.cat, ("mouth", fields["cat"]["facing"])), (board.cat, ("cat", "right"))]
    return pieces + [(cell_of(each), (each["strategy"], "right")) for each in fields["chasers"]]


@cache
def figures_of_tile(letter: str) -> tuple[Figure, ...]:
    if letter in GANGWAYS:
        return (("gangway", GANGWAYS[letter]),)
    return () if letter == "." or letter.isdigit() else ((letter, "right"),)


def mixed(base: Rgb, colour: int, share: float) -> Rgb:
    return tuple(int(a + (b - a) * share) for a, b in zip(base, rgb(colour)))


def tints_of(board: Board, values: dict[Cell, Value]) -> dict[Cell, Rgb]:
    """The colour of the floor, wherever it is not the usual one."""
    floor = rgb(sprites.FLOOR)
    tints = {(x, y): mixed(floor, sprites.MUD, 0.15 + 0.06 * int(letter))
             for y, row in enumerate(board["walls"])
             for x, letter in enumerate(row) if letter.isdigit()}
    tints.update((cell_of(cell), rgb(sprites.PEN)) for pen in board.state.get("pens", ())
                 for cell in pen["cells"])
    tints.update((cell, mixed(floor, colour, 0.5)) for cell, colour in board.marks.items())
    numbers = {cell: value.number for cell, value in values.items() if value.number}
    largest = max((abs(number) for number in numbers.values()), default=1)
    for cell, number in numbers.items():
        tints[cell] = mixed(tints.get(cell, floor), sprites.GOOD if number > 0 else sprites.BAD,
                            0.55 * abs(number) / largest)
    return tints


def with_numbers(rows: list[bytes], board: Board, values: dict[Cell, Value],
                 size: int) -> list[bytes]:
    """The cost of mud in a corner of its cell, and a value in the middle."""
    pixels, ink = [bytearray(row) for row in rows], bytes(rgb(sprites.INK))
    for y, letters in enumerate(board["walls"]):
        for x, letter in enumerate(letters):
            if letter.isdigit():
                numerals.write(pixels, letter, (x * size + 6, y * size + 7), ink)
    pieces = {cell for cell, _ in pieces_on(board)}
    for (x, y), value in values.items():
        if value.number is not None and size >= LEAST_NUMBERED_CELL:
            numerals.write(pixels, numerals.short(value.number),
                           (x * size + size // 2, y * size + size // 2), ink,
                           bytes(rgb(sprites.WHITE)) * ((x, y) in pieces))
    return list(map(bytes, pixels))


def draw(board: Board, largest_cell: int = LARGEST_CELL) -> Picture:
    walls: list[str] = board["walls"]
    values = board.values
    size = max(1, min(NUMBERED_CELL if values else largest_cell,
                      LONGEST_SIDE // max(len(walls), len(walls[0]))))
    floors, tints = (rgb(sprites.FLOOR), rgb(sprites.OTHER_FLOOR)), tints_of(board, values)
    figures: dict[Cell, tuple[Figure, ...]] = {}
    arrows = [(cell, ("way", value.way)) for cell, value in values.items() if value.way]
    for cell, figure in pieces_on(board) + arrows:
        figures[cell] = (*figures.get(cell, ()), figure)
    rows: list[bytes] = []
    for y, letters in enumerate(walls):
        cells = [rows_of_cell(tints.get((x, y), floors[(x + y) % 2]),
                              figures_of_tile(letter) + figures.get((x, y), ()), size)
                 for x, letter in enumerate(letters)]
        rows += map(b"".join, zip(*cells))
    return Picture(with_numbers(rows, board, values, size) if size >= LARGEST_CELL else rows)


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def changed_rows(before: Picture | None, now: Picture) -> range:
    if before is None:
        return range(now.height)
    changed = [y for y, (old, new) in enumerate(zip(before.rows, now.rows)) if old != new] or [0]
    return range(changed[0], changed[-1] + 1)


def fitted(picture: Picture, width: int, height: int) -> Picture:
    """With a white margin to the right and below."""
    rows = picture.rows + [b""] * (height - picture.height)
    return Picture([row.ljust(3 * width, b"\xff") for row in rows])


def png(frames: Iterable[Picture], frame_ms: int = 0) -> bytes:
    """Animated, if there is more than one frame. Each holds only the rows that have changed."""
    shared: dict[bytes, bytes] = {}  # most rows come again, and all frames would fill the memory
    pictures = [Picture([shared.setdefault(row, row) for row in each.rows]) for each in frames]
    width, height = max(each.width for each in pictures), max(each.height for each in pictures)
    eight_bit_rgb = (8, 2, 0, 0, 0)
    chunks = [chunk(b"IHDR", struct.pack(">2I5B", width, height, *eight_bit_rgb))]
    if is_animated := len(pictures) > 1:
        chunks.append(chunk(b"acTL", struct.pack(">2I", len(pictures), 0)))
    before = None
    for index, picture in enumerate(fitted(each, width, height) for each in pictures):
        rows, before = changed_rows(before, picture), picture
        pixels = zlib.compress(b"".join(b"\0" + picture.rows[y] for y in rows))
        if is_animated:
            lasts = LAST_FRAME_MS if index == len(pictures) - 1 else frame_ms
            chunks.append(chunk(b"fcTL", struct.pack(">5I2H2B", max(0, 2 * index - 1), width,
                                                     len(rows), 0, rows[0], lasts, 1000, 0, 0)))
        chunks.append(chunk(b"fdAT", struct.pack(">I", 2 * index) + pixels) if index
                      else chunk(b"IDAT", pixels))
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND", b"")
