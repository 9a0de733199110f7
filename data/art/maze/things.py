"""The things that the player finds, each about 100 units across, and the doors."""

import numpy as np

from .clay import Clay, turn
from .field import Field, blur, mix, noise, ramp, rgb, spot, tint
from .kinds import EMBER
from .pen import Pen, curve
from .stone import TILE, cloud

WOOD, IRON = "b88848", "485060"


def stone() -> Clay:
    clay = Clay()
    clay.ball((0, -4, 0), (36, 26, 26), "b0b4bc", roll=12)
    clay.ball((-12, 8, 2), (20, 20, 20), "bcc0c4", 10)
    for at in ((34, 26, 20), (-40, -20, 28), (8, -6, 52), (-20, 46, 22)):
        clay.hollow(at, (28, 28, 28), "c8ccd0", 2)
    return clay


def bar() -> Clay:
    plank = Clay()
    for y in (-6, 0, 6):
        plank.limb([(-52, y, 0, 4.5), (52, y, 0, 4.5)], WOOD, 3)
    for x in (-34, 34):
        plank.limb([(x, -9, 3, 4.5), (x, 9, 3, 4.5)], IRON)
        plank.ball((x, 0, 7), (2.5, 2.5, 2), "d0d8e0")
    clay = Clay()
    clay.add(plank, (0, 0, 0), 1, turn(roll=28))
    return clay


def flare() -> Clay:
    clay = Clay()
    clay.limb([(20, -40, 0, 10), (-8, 12, 0, 10)], "e03020")
    clay.limb([(10, -21.5, 0, 10.8), (6, -14, 0, 10.8)], "f8f0e0")
    for ray, angle in enumerate(np.linspace(0, 2 * np.pi, 10, endpoint=False)):
        reach = 25 if ray % 2 else 17
        tip = (-16 + reach * np.cos(angle), 27 + reach * np.sin(angle), 8, 0.5)
        clay.limb([(-16, 27, 8, 7), tip], EMBER)
    return clay


def scrap_of_map() -> tuple[Field, Field]:
    """Its colour and its mask."""
    edge = [(44, 62), (120, 48), (150, 62), (204, 46), (214, 120), (198, 140), (216, 196)]
    paper = Pen(TILE).shape([*edge, (150, 208), (124, 192), (56, 212), (40, 150), (54, 126)]).mask()
    colour = tint(np.exp(0.1 * cloud(900, 40)) * ramp(blur(paper, 8), 0.1, 0.95), rgb("f4e2b0"))
    way = curve([(74, 180), (84, 140), (128, 150), (122, 104), (156, 96)], 10)
    ink = Pen(TILE)
    for dash in range(0, len(way) - 4, 7):
        ink.line(way[dash : dash + 5], [8])
    cross = Pen(TILE).line([(162, 72), (194, 106)], [10]).line([(194, 72), (162, 106)], [10])
    return mix(mix(colour, rgb("40280c"), ink.mask()), rgb("c01810"), cross.mask()), paper


def door(barred: bool) -> tuple[Field, Field]:
    """A lattice between two posts, seen from the south: its colour and its mask."""
    colour, mask = np.zeros((*TILE, 3), np.float32), np.zeros(TILE, np.float32)
    grain = np.exp(0.14 * noise(TILE, 910, 60, 1.4, stretch=0.1))
    pieces = []
    if barred:
        pieces += [(Pen(TILE).box(x, 40, x + 20, 220), "8a6034") for x in range(46, 200, 36)]
        pieces += [(Pen(TILE).box(30, y, 226, y + 14), IRON) for y in (62, 190)]
    else:
        pieces.append((Pen(TILE).shape([(32, 44), (70, 70), (70, 246), (32, 216)]), "8a6034"))
        pieces += [(Pen(TILE).line([(32, y), (70, y + 27)], [11]), IRON) for y in (72, 184)]
    pieces += [(Pen(TILE).box(x, 20, x + 28, 226), "6a4828") for x in (6, 222)]
    pieces.append((Pen(TILE).box(6, 12, 250, 42), "7a5430"))
    if barred:
        pieces.append((Pen(TILE).box(8, 112, 248, 148), "e0ac60"))
    pieces += [(Pen(TILE).box(x, 104, x + 16, 156), IRON) for x in (14, 226)]
    for pen, paint in pieces:
        piece = pen.mask()
        shade = grain * (0.35 + 0.65 * ramp(blur(piece, 4), 0.45, 0.95))
        lit = tint(shade * (0.8 + 0.4 * spot(TILE, (100, 60), 160)), rgb(paint))
        colour = mix(tint(1 - 0.7 * blur(piece, 5), colour), lit, piece)
        mask = np.maximum(mask, piece)
    return colour, mask
