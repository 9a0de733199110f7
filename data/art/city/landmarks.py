"""The landmarks, which milestones give."""

from colours import (
    BARK,
    BLUE,
    BRICK,
    CREAM,
    GLOW,
    GOLD,
    INK,
    LEAF,
    NIGHT,
    PINK,
    PLUM,
    RED,
    SKY,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    lit,
)
from fittings import door, porthole, window
from grains import bricks, planks, rubble, shingles
from nature import blossom, bush, flower, mushroom, sparkle, stone
from pen import Pen
from props import lawn, pennant, sack, stepping_stones
from shapes import box, drum, mirrored, oval, path, ring, spread, star


def maypole(pen: Pen) -> None:
    lawn(pen, 90, 56)
    pegs = ring(0, 30, 38, 18, 8, 22)
    ribbons = list(zip(pegs, (RED, GOLD, BLUE, PINK, TEAL, PLUM, WHITE, RED), strict=True))
    for index, ((x, y), colour) in enumerate(ribbons):
        if index == 4:
            pen.rod("M0 28 L0 150", CREAM, 7)
        pen.rod(f"M{x * 0.2} 136 Q{x * 0.45} 70 {x} {y}", colour, 3.6)
    pen.rod(oval(0, 136, 17, 6), LEAF, 6)
    for (x, y), colour in zip(ring(0, 136, 17, 6, 6), (WHITE, PINK, GOLD) * 2, strict=True):
        blossom(pen, x, y, 4.4, colour)
    pen.solid(star(0, 160, 12), GOLD, line=1.4)


def clock_tower(pen: Pen) -> None:
    pen.shadow(3, 17, 39, 11)
    shaft = mirrored("M0 12 L28 12 23 88 0 88")
    pen.solid(shaft, BRICK, bricks(shaft), depth=5)
    door(pen, 0, 13, 20, TEAL)
    porthole(pen, 0, 62, 6)
    head = box(0, 82, 58, 50, 3)
    pen.solid(head, CREAM, depth=4)
    pen.solid(oval(0, 104, 19), GOLD, depth=2, line=1.4)
    pen.flat(oval(0, 104, 15), WHITE)
    for x, y in ring(0, 104, 12, 12, 12):
        pen.fill(oval(x, y, 0.9), INK)
    pen.line("M0 114 L0 104 4 110", INK, 2)
    spire = mirrored("M0 126 L37 126 Q12 142 0 168")
    pen.solid(spire, TEAL, shingles(spire, 10, 8), depth=5)
    pen.solid(oval(0, 171, 4.5), GOLD, line=1.2)


def standing_stones(pen: Pen) -> None:
    lawn(pen, 186, 160)
    pen.line(oval(0, 78, 42, 28), lit(LEAF), 4)
    places = sorted(ring(0, 72, 68, 50, 7, 90), key=lambda place: -place[1])
    for index, (x, y) in enumerate(places):
        if index == 3:
            pen.glow(0, 88, 26)
            stone(pen, 0, 76, 19, lit(STONE))
            pen.solid(star(0, 98, 11), GLOW, line=1.2)
        pen.shadow(x + 2, y + 1, 18, 6)
        tall = 72 if index == 0 else 50 + 5 * (index % 3)
        slab = path(f"M-14 0 Q0 -6 14 0 L12 {tall - 9} 2 {tall} -11 {tall - 4} Z").moved(x, y)
        rune = path("M-4 30 Q-4 38 3 36 Q7 30 1 27 Q-2 30 1 32").moved(x, y)
        pen.solid(slab, STONE, rune, marks=[(oval(x - 8, y + 1, 12, 9), LEAF)], depth=5)
    mushroom(pen, 0, 14)
    for x, y in ((-40, 168), (46, 176)):
        sparkle(pen, x, y, 6)


def windmill(pen: Pen) -> None:
    lawn(pen, 184, 130)
    pen.shadow(5, 42, 58, 14)
    tower = mirrored("M0 32 Q28 32 48 40 L31 170 0 170")
    pen.solid(tower, CREAM, planks(tower, 11), marks=[(box(0, 20, 120, 38), STONE)], depth=10)
    door(pen, 0, 34, 26, RED)
    window(pen, 0, 96, 14)
    cap = mirrored("M0 160 Q24 160 39 166 Q34 204 0 214")
    pen.solid(cap, RED, shingles(cap, 11, 9), depth=7)
    for turn in spread(32, 302, 4):
        with pen.at(0, 174, turn=turn):
            sail = box(56, 0, 66, 22)
            pen.solid(sail, WHITE, bricks(sail, 11, 11), depth=2, line=1.4)
            pen.rod("M0 0 L92 0", BARK, 5)
    pen.solid(oval(0, 174, 8), GOLD)
    stepping_stones(pen, (2, 22), (-4, 10))
    sack(pen, 46, 26)
    bush(pen, -64, 34, 17, GOLD)
    flower(pen, 70, 44, BLUE)


def observatory(pen: Pen) -> None:
    lawn(pen, 184, 140)
    pen.shadow(5, 48, 72, 18)
    wall = drum(0, 52, 62, 18, 66)
    pen.solid(wall, STONE, rubble(wall), depth=10)
    dome = mirrored("M0 102 C36 102 66 108 66 120 C66 166 36 190 0 190")
    pen.solid(dome, BLUE, path("M0 190 Q-42 168 -42 104 M0 190 Q-16 160 -16 100"), depth=12)
    pen.flat("M6 189 Q22 160 20 112 L42 115 Q44 162 20 186 Z", NIGHT, 1.5)
    with pen.at(28, 146, turn=48):
        pen.solid(box(20, -7, 44, 14, 2), GOLD, depth=3)
        pen.solid(box(54, -10, 30, 20, 2), WOOD, depth=3)
        pen.flat(oval(69, 0, 4, 10), SKY, 1.4)
    pen.rod("M-65 119 C-60 98 60 98 65 119", GOLD, 6)
    for x, y, size in ((-28, 150, 7), (-48, 130, 5), (0, 130, 5)):
        pen.fill(star(x, y, size), GLOW)
    pennant(pen, -6, 188, PLUM)
    door(pen, 0, 35, 28, NIGHT)
    for x in (-39, 39):
        porthole(pen, x, 72, 8)
    stepping_stones(pen, (0, 23), (6, 11))
    bush(pen, -70, 34, 15, WHITE)
    sparkle(pen, 48, 226, 7)
