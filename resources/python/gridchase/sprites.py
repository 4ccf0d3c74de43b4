"""What the kit's pictures draw in a cell. A cell spans 0 to 1, and figures face right."""

from collections.abc import Callable

Shape = Callable[[float, float], bool]
Sprite = list[tuple[int, Shape]]  # from back to front, with colours as 0xrrggbb

INK, WHITE, WOOD, GOLD = 0x33283A, 0xFFFFFF, 0xC98A4B, 0xFFC21F
FLOOR, OTHER_FLOOR, PEN = 0xFBF5E6, 0xF6EEDB, 0xFFE08A
MUD, GOOD, BAD = 0x7A4E28, 0x2EC26B, 0xF0433A
CHASER_COLOURS = {"sight": 0xE5484D, "axis": 0x9A7CF0, "path": 0x2F7FE0, "ambush": 0x4D9E2F,
                  "pack": 0xD6409F, "random": 0xA8842A, "remote": 0x6F9AA6}


def oval(x: float, y: float, width: float, height: float | None = None) -> Shape:
    """About its middle."""
    across, down = width / 2, (height or width) / 2
    return lambda a, b: ((a - x) / across) ** 2 + ((b - y) / down) ** 2 <= 1


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return lambda x, y: left <= x <= right and top <= y <= bottom


def triangle(*numbers: float) -> Shape:
    corners = list(zip(numbers[::2], numbers[1::2]))
    edges = list(zip(corners, corners[1:] + corners[:1]))
    return lambda x, y: len({(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)
                             for (x1, y1), (x2, y2) in edges}) == 1


def rat(colour: int) -> Sprite:
    return [(0xE89AA6, box(0, .47, .25, .54)), (colour, oval(.48, .5, .58, .42)),
            (colour, triangle(.62, .33, .62, .67, .98, .5)), (0xE89AA6, oval(.64, .28, .2)),
            (0xE89AA6, oval(.64, .72, .2)), (INK, oval(.93, .5, .1))]


def chaser(colour: int) -> Sprite:
    """An angular head with horns, which differs from the cat's even in grey."""
    return [(colour, triangle(.02, .02, .12, .45, .4, .22)),
            (colour, triangle(.98, .02, .88, .45, .6, .22)), (colour, box(.12, .2, .88, .56)),
            (colour, triangle(.12, .55, .88, .55, .5, 1)),
            (WHITE, triangle(.2, .3, .24, .54, .47, .5)),
            (WHITE, triangle(.8, .3, .76, .54, .53, .5)), (INK, oval(.5, .78, .16))]


WHOLE = box(0, 0, 1, 1)
CAT = 0xF7992E
GANGWAY: Sprite = [(0xE3C79B, WHOLE), (WOOD, triangle(.25, .2, .25, .8, .8, .5))]

# Tiles and rats go by their map letters.
SPRITES: dict[str, Sprite] = {
    "#": [(0x6FA39A, WHOLE)],
    "~": [(0x58B4DC, WHOLE), (0xA5DAF0, oval(.4, .4, .45, .1))],
    "O": [(0x44736E, oval(.5, .5, .92)), (0x9CCABF, oval(.5, .5, .55))],
    "=": [(0x8A5A2B, box(.05, .05, .95, .95)), (WOOD, box(.18, .18, .82, .82))],
    "+": [(WOOD, box(0, .38, 1, .62)), (WOOD, box(.38, 0, .62, 1)), (0x8A5A2B, oval(.5, .5, .55))],
    "|": [(0x6FA39A, WHOLE), (CAT, box(.22, .22, .78, .78))],
    "*": [(0x6FA39A, WHOLE), (INK, oval(.5, .5, .4))],
    "gangway": GANGWAY,
    "holes": [(0xB9A98C, oval(.5, .5, .95, .8)), (INK, oval(.5, .52, .78, .6))],
    "exit": [(0x2FA35A, box(.08, .04, .92, .96)), (WHITE, triangle(.32, .25, .32, .75, .76, .5))],
    "fish": [(0x3FA9E0, oval(.58, .5, .56, .36)), (0x3FA9E0, triangle(.12, .3, .12, .7, .4, .5)),
             (INK, oval(.72, .46, .08))],
    "cheese": [(0xF2B705, triangle(.06, .82, .92, .82, .92, .18)), (0xC78F00, oval(.7, .62, .18))],
    "decoy": [(0xD9CFA0, triangle(.06, .82, .92, .82, .92, .18))],
    "load": [(0xF2B705, triangle(.25, .66, .7, .66, .7, .3))],
    "catnip": [(0x3FBF6B, oval(x, y, .42)) for x, y in [(.5, .3), (.3, .62), (.7, .62)]],
    "bell": [(INK, oval(.5, .82, .2)), (GOLD, oval(.5, .42, .5, .6)),
             (GOLD, triangle(.12, .78, .88, .78, .5, .2))],
    "R": rat(0x8A8597),
    "W": rat(0xA98A3C),
    "N": rat(0xB5502B),
    "K": [*rat(0x4F4662), (GOLD, oval(.5, .5, .28))],
    "mouth": [(0xB32034, triangle(.7, .25, .7, .75, 1, .5))],
    "cat": [(CAT, triangle(.12, .02, .14, .5, .48, .22)),
            (CAT, triangle(.88, .02, .86, .5, .52, .22)), (CAT, oval(.5, .53, .8, .72)),
            (INK, oval(.35, .48, .12, .18)), (INK, oval(.65, .48, .12, .18)),
            (WHITE, oval(.5, .7, .3, .18))],
    **{name: chaser(colour) for name, colour in CHASER_COLOURS.items()},
    "way": [(INK, triangle(.83, .38, .83, .62, .98, .5))],
    "unknown": [(0xB9A98C, oval(.5, .5, .7))],
}
