"""The valley: water and its banks, bridges, rocks, seasons, and the sign on land for sale."""

from random import Random

from colours import (
    BARK,
    BRICK,
    EARTH,
    GOLD,
    GRASS_SHADED,
    HAY,
    LEAF,
    ORANGE,
    PINE,
    SKY,
    SLATE,
    SNOW,
    SNOW_SHADED,
    STONE,
    UMBER,
    WATER,
    WHITE,
    WOOD,
    lit,
    shaded,
)
from fittings import signboard
from grains import boards, planks
from ground import scatter
from nature import stone, tuft
from pen import TILE, Pen
from portraits import coin
from shapes import Shape, box, oval, path

# The turn that brings north-west to each bit's corner: 1, north-east 2, south-east 4, south-west 8.
CORNERS = (0, -90, 180, 90)
# How far the water keeps from the edge of a wet cell, so that its bank stays within the cell.
INSET = 7
FAR = 90


def _pool(mask: int) -> Shape:
    """Where four cells meet. Every shore crosses the tile's edge squarely, at the same place."""
    wet = [bool(mask >> bit & 1) for bit in range(4)]
    i = INSET
    if sum(wet) >= 3:
        shape = box(0, -FAR, 2 * FAR, 2 * FAR)
        land = path(f"M{-FAR} {-i} L-40 {-i} Q{i} {-i} {i} 40 L{i} {FAR} {-FAR} {FAR} Z")
        return shape if all(wet) else shape - land.turned(CORNERS[wet.index(False)])
    for bit, turn in enumerate(CORNERS):
        if wet[bit] and wet[(bit + 1) % 4]:
            shore = f"L-44 {i} C-24 {i} -20 {i + 4} 0 {i + 4} C20 {i + 4} 24 {i} 44 {i}"
            return path(f"M{-FAR} {i} {shore} L{FAR} {i} {FAR} {FAR} {-FAR} {FAR} Z").turned(turn)
    bay = path(f"M{-FAR} {i} L-46 {i} Q{-i} {i} {-i} 46 L{-i} {FAR} {-FAR} {FAR} Z")
    bays = [bay.turned(turn) for turn, is_wet in zip(CORNERS, wet, strict=True) if is_wet]
    return bays[0] | bays[-1]


def water(pen: Pen, mask: int) -> None:
    pool = _pool(mask)
    with pen.at(0, TILE / 2):
        pen.line(pool, WOOD, 17)
        pen.line(pool, EARTH, 14)
        pen.fill(pool, WATER)
        with pen.inside(pool):
            pen.line(pool, shaded(WATER), 8)
        pen.line(pool, UMBER, 1.5)
        for x, y in scatter(Random(mask), 5, 38, 28):
            if all(pool.holds(x + dx, y + dy) for dx in (-13, 13) for dy in (-8, 8)):
                pen.line(path("M-6 0 Q-3 -2.5 0 0 Q3 -2.5 6 0").moved(x, y), SKY, 1.5)


def bridge(pen: Pen, kind: int) -> None:
    """0 runs north and south, 1 east and west, and 2 is a landing that joins any way."""
    with pen.at(0, TILE / 2, turn=90 * (kind == 1)):
        if kind == 2:
            deck = box(0, -47, 94, 94, 4)
            pen.solid(deck, WOOD, planks(deck, 12), depth=2)
            posts = [(x, y) for x in (-40, 40) for y in (-40, 40)]
        else:
            deck = box(0, -72, 62, 144)
            pen.fill(box(0, -72, 74, 144), shaded(WATER))
            pen.flat(deck, WOOD, 1.5)
            with pen.inside(deck):
                pen.line(boards(deck, 12), BARK, 1.2)
            for x in (-30, 30):
                pen.rod(f"M{x} -72 L{x} 72", BARK, 5)
            posts = [(x, y) for x in (-30, 30) for y in (-24, 24)]
        for x, y in posts:
            pen.solid(oval(x, y, 5.5), lit(WOOD), line=1.3)


def rocks(pen: Pen, kind: int) -> None:
    with pen.at(0, 0, flip=kind == 1):
        pen.shadow(0, 26, 41, 15)
        peak = (72, 84)[kind]
        crag = path(f"M-34 28 L-31 54 -14 {peak} 10 {peak - 5} 25 46 24 26 -4 19 Z")
        cracks = path(f"M-14 {peak} L-8 50 -18 34 M-8 50 L8 44")
        moss = oval(-10, peak + 1, 17, 9)
        pen.solid(crag, STONE, cracks, marks=[(moss, LEAF)] if kind else (), depth=8)
        stone(pen, 23, 23, 17, lit(SLATE))
        stone(pen, -26, 16, 11)
        stone(pen, -2, 11, 6, lit(STONE))


def leaves(pen: Pen, kind: int) -> None:
    """Autumn's grass."""
    pen.fill(box(0, -8, TILE * 2, TILE * 2), HAY)
    dice = Random(kind + 60)
    with pen.at(0, TILE / 2):
        for index, (x, y) in enumerate(scatter(dice, 9, 40, 21)):
            if index <= kind:
                fallen = path("M-5 0 Q0 5 5 0 Q0 -5 -5 0 Z").turned(dice.uniform(0, 180))
                pen.fill(fallen.moved(x, y), dice.choice((ORANGE, GOLD, BRICK)))
            else:
                blades = path("M-1 -2 L-2.5 2 M1.5 -2 L3 3").moved(x, y)
                pen.line(blades, lit(HAY) if index % 2 else GRASS_SHADED, 1.7)


def snow(pen: Pen, kind: int) -> None:
    """As with grass, no mark touches an edge."""
    pen.fill(box(0, -8, TILE * 2, TILE * 2), SNOW)
    with pen.at(0, TILE / 2):
        for index, (x, y) in enumerate(scatter(Random(kind + 40), 6, 37, 24)):
            if index % 2:
                pen.line(path("M-8 -1 Q0 4 8 -1").moved(x, y), SNOW_SHADED, 1.7)
            else:
                pen.fill(oval(x, y, 4.5, 1.8), WHITE)


def for_sale(pen: Pen) -> None:
    pen.shadow(2, 13, 20, 6)
    pen.rod("M0 12 L0 86", BARK, 8)
    signboard(pen, 0, 58, 72, 46)
    with pen.at(-12, 41, 0.7):
        coin(pen)
    pen.line("M19 50 L19 66 M11 58 L27 58", PINE, 4.5)
    tuft(pen, -9, 9)
