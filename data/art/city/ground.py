"""Ground tiles: grass that fits in any order, and the sixteen ways that a road can join."""

from random import Random

from colours import (
    BARK,
    EARTH,
    GLOW,
    GOLD,
    GRASS,
    GRASS_LIT,
    GRASS_SHADED,
    LEAF,
    PINK,
    STONE,
    WHITE,
    WOOD,
    lit,
)
from pen import TILE, Pen
from shapes import Point, Shape, box, oval, path, ring, union

HALF_ROAD = 29
# The turn that brings north to each bit's side: north 1, east 2, south 4, west 8.
SIDES = (0, -90, 180, 90)


def scatter(dice: Random, count: int, reach: float, apart: float) -> list[Point]:
    points: list[Point] = []
    for _ in range(count * 40):
        x, y = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
        if all((x - px) ** 2 + (y - py) ** 2 > apart**2 for px, py in points):
            points.append((x, y))
    return points[:count]


def grass(pen: Pen, kind: int) -> None:
    """No mark touches an edge, so any two tiles meet without a seam."""
    dice = Random(kind + 20)
    pen.fill(box(0, -8, TILE * 2, TILE * 2), GRASS)
    with pen.at(0, TILE / 2):
        for index, (x, y) in enumerate(scatter(dice, 11, 42, 19)):
            if index < 7:
                blades = path(
                    "M-2 -2 L-4 2 M0 -2 L0 3.5 M2 -2 L4 2"
                    if index % 2
                    else "M-1 -2 L-2.5 2 M1.5 -2 L3 3"
                )
                pen.line(blades.moved(x, y), GRASS_SHADED if index < 4 else GRASS_LIT, 1.7)
            else:
                pen.fill(oval(x, y, 3.4, 1.7), GRASS_LIT)
        if kind == 4:
            for (x, y), colour in zip(
                ((-22, 16), (-11, 24), (23, -19)), (WHITE, GLOW, WHITE), strict=True
            ):
                pen.line(f"M{x} {y} L{x} {y - 6}", LEAF, 1.3)
                for px, py in ring(x, y, 2.3, 2.3, 5, 90):
                    pen.fill(oval(px, py, 1.6), colour)
                pen.fill(oval(x, y, 1.3), GOLD)
        if kind == 5:
            for x, y, size in ((14, 12, 4.6), (22, 8, 2.8), (-24, -22, 3.2)):
                pen.fill(oval(x + 1, y - 1.4, size + 0.6, size * 0.7), GRASS_SHADED)
                pen.solid(oval(x, y, size, size * 0.72), STONE, depth=1.2, line=0)
            pen.fill(oval(-16, 26, 1.8), PINK)


def _bed(mask: int) -> Shape:
    """The road's outline. Its arms run on past the tile, so their ends are never drawn."""
    r = HALF_ROAD
    arm = path(f"M{-r} 0 L{-r} 90 {r} 90 {r} 0 Z")
    fillet = path(f"M0 0 L{r} 0 {r + 16} 0 {r + 16} {r} Q{r} {r} {r} {r + 16} L0 {r + 16} Z")
    parts = [box(0, -r, 2 * r, 2 * r, r - 3)]
    for bit, turn in enumerate(SIDES):
        if mask >> bit & 1:
            parts.append(arm.turned(turn))
            if mask >> (bit + 1) % 4 & 1:
                parts.append(fillet.turned(turn))
    return union(parts)


def road(pen: Pen, mask: int) -> None:
    bed = _bed(mask)
    with pen.at(0, TILE / 2):
        pen.line(bed, GRASS_SHADED, 7)
        pen.fill(bed, EARTH)
        pen.line(bed, WOOD, 2)
        # A cobble's look depends only on its place in the tile, so halves match across an edge.
        for row in range(-4, 5):
            for column in range(-4, 4):
                x, y = 16 * column + 8 * (row % 2), 12 * row
                dice = Random(x % TILE * TILE + y % TILE)
                across, up = dice.uniform(5.2, 7), dice.uniform(3.8, 4.8)
                px, py = x + dice.uniform(-1.2, 1.2), y + dice.uniform(-1, 1)
                fits = all(bed.holds(*point) for point in ring(px, py, across + 2, up + 2, 8))
                if dice.random() < 0.8 and fits:
                    cobble = box(0, -up, across * 2, up * 2, 4).turned(dice.uniform(-12, 12))
                    pen.fill(cobble.moved(px + 0.6, py - 1.3), lit(BARK))
                    pen.fill(
                        cobble.moved(px, py), dice.choice((lit(EARTH), lit(EARTH), lit(STONE)))
                    )
