"""Trees: the two that can be planted, and the wood around the map."""

from colours import (
    BARK,
    BRICK,
    GOLD,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SNOW,
    UMBER,
    WHITE,
    Colour,
    shaded,
)
from grains import furrows
from nature import cloud, foliage, maple_leaf, mushroom, tuft
from pen import Pen
from shapes import group, mirrored, oval, path, spread, union


def birch_tree(pen: Pen) -> None:
    pen.shadow(3, 21, 35, 11)
    foliage(pen, 20, 118, 24, 23, LIME)
    for course, width in (("M4 19 Q12 50 21 96", 8), ("M-6 17 Q-4 60 -12 120", 12)):
        trunk = path(course).thick(width)
        scars = group(
            oval(x + 5 * (row % 2), y, 3.6, 1.3)
            for row, y in enumerate(spread(24, 104, 9))
            for x in (-12, 2 + y / 8)
        )
        pen.solid(trunk, WHITE, marks=[(scars, INK)], depth=2.6, line=1.6)
    foliage(pen, -4, 146, 27, 25, LIME)
    foliage(pen, -18, 113, 27, 24, LIME)
    foliage(pen, 24, 93, 18, 14, LIME)
    tuft(pen, -14, 11)
    tuft(pen, 12, 13)


def _maple(pen: Pen, crown: Colour, under: Colour) -> None:
    """92 wide."""
    pen.shadow(2, 21, 39, 12)
    foliage(pen, 0, 86, 38, 26, shaded(under))
    trunk = mirrored("M0 14 Q5 11 9 15 L17 15 Q7 24 7 52 Q10 64 22 76 L16 80 Q6 72 0 62")
    pen.solid(trunk, BARK, furrows(trunk, 7, 16), depth=4)
    foliage(pen, 21, 97, 24, 24, under)
    foliage(pen, -21, 97, 24, 24, crown)
    foliage(pen, 0, 123, 35, 29, crown)


def maple_tree(pen: Pen) -> None:
    _maple(pen, RED, RED)
    for x, y, turn in ((-12, 130, 20), (14, 116, -25), (-24, 90, 35), (26, 88, -10)):
        maple_leaf(pen, x, y, 0.62, turn, ORANGE)
    for x, y, turn, colour in ((-27, 16, 60, RED), (28, 14, -40, ORANGE), (31, 50, -70, RED)):
        maple_leaf(pen, x, y, 0.6, turn, colour)


def _bare_maple(pen: Pen) -> None:
    pen.shadow(3, 24, 44, 13)
    boughs = (
        ("M0 84 Q-34 100 -44 150", 9),
        ("M0 92 Q36 110 42 160", 9),
        ("M0 80 Q-6 150 2 206", 11),
        ("M-30 110 Q-52 116 -60 134 M28 116 Q52 120 60 140", 5),
        ("M-2 140 Q-22 156 -26 186 M-1 152 Q20 166 24 192", 5),
    )
    trunk = mirrored("M0 16 Q8 12 13 18 L24 18 Q10 32 9 96 L0 100")
    tree = union([trunk, *(path(course).thick(width) for course, width in boughs)])
    pen.solid(tree, BARK, furrows(trunk, 8, 18), depth=3)
    for x, y in ((-44, 152), (42, 162), (2, 207), (-26, 188), (24, 194), (-59, 136), (59, 142)):
        pen.solid(oval(x, y, 7, 4.6), SNOW, depth=1, line=1.1)


def _fir(pen: Pen, colour: Colour, tiers: int, is_snowy: bool = False) -> None:
    pen.shadow(3, 22, 56, 16)
    pen.solid(mirrored("M0 12 L15 14 Q9 24 9 56 L0 56"), UMBER)
    for tier, half in enumerate(spread(66, 27, tiers)):
        hem = "".join(
            f"Q{half * (at - 0.1)} {at * at * 12 - 13} {half * at} {at * at * 15} "
            for at in (0.2, 0.48, 0.75)
        )
        skirt = mirrored(
            f"M0 -7 {hem} Q{half * 0.88} 3 {half} 14 Q{half * 0.4} 34 0 {38 + half * 0.7}"
        ).moved(0, 42 + tier * 33)
        if is_snowy:
            drift = cloud(0, 90 + tier * 33, half + 16, 42, 8, tier)
            pen.solid(skirt, colour, marks=[(drift, SNOW)], depth=half * 0.08)
        else:
            pen.solid(skirt, colour, furrows(skirt, 17, 13), depth=half * 0.2)


def forest(pen: Pen, kind: int) -> None:
    """Two firs, two maples in autumn, one in summer, one in blossom, one bare, and a snowy fir."""
    if kind == 0:
        _fir(pen, PINE, 5)
    elif kind == 1:
        _fir(pen, shaded(PINE), 4)
        mushroom(pen, -28, 10)
    elif kind == 6:
        _bare_maple(pen)
    elif kind == 7:
        _fir(pen, PINE, 4, is_snowy=True)
    else:
        crowns = (ORANGE, BRICK), (GOLD, ORANGE), (LEAF, PINE), (PINK, LIME)
        with pen.at(0, -4, 1.5):
            _maple(pen, *crowns[kind - 2])
