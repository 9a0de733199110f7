"""The family setting's picture of being caught: a shaggy, cheerful monster has won at tag."""

import numpy as np

from .camera import Camera, Surface
from .clay import Clay, turn
from .field import Field, Size, blur, grid, mix, noise, ramp, resize, rgb, sample, spot, tint
from .floors import flagstones
from .light import develop, facing, openness, roughened
from .player import FLAME, dressed, painted, player
from .stone import SIDE, Block, blocks
from .stone import dressed as dressed_stone

SIZE: Size = (1280, 800)
FLOOR = 610
HELD = (-24, 60, 14)
FUR, BELLY, HORN, WHITE, DARK = "7c78c8", "b8b4e8", "f0dcb0", "ffffff", "20142c"
WARM = rgb("ffc880")


def caught_gently(size: Size) -> Field:
    scene = _cellar()
    for x, y, radius in ((965, 700, 230), (622, 735, 110)):
        scene = tint(1 - 0.8 * spot(SIZE, (x, y), radius, 5), scene)
    monster = Camera(SIZE, (965, 695), 4.5, turn(yaw=-16, pitch=6)).shoot(_monster())
    furry = painted(monster, FUR) + painted(monster, BELLY)
    tufts = noise(SIZE, 920, 26, 1.3, stretch=0.25)
    normal = roughened(monster.normal, 0.6 * tufts * furry)
    edge = ramp(blur(monster.mask, 3) + 0.16 * np.maximum(tufts, -1.5), 0.55, 0.75)
    scene = mix(scene, _lit(monster, normal, monster.colour), edge * monster.mask)
    camera = Camera(SIZE, (622, 730), 3.5, turn(yaw=28, pitch=6))
    figure = camera.shoot(player(0.3, HELD, head_size=1.65, girth=1.3))
    lit = _lit(figure, figure.normal, dressed(figure, camera, 4))
    scene = mix(scene, mix(lit, rgb("ffe0a0") * 3, painted(figure, FLAME)), figure.mask)
    scene += tint(0.3 * spot(SIZE, camera.place(HELD)[:2], 70), WARM)
    return develop(resize(scene * 1.3, size), 0.75)


def _monster() -> Clay:
    clay = Clay()
    clay.ball((0, 46, 0), (40, 42, 32), FUR)
    clay.ball((0, 86, 2), (33, 28, 28), FUR, 10)
    clay.ball((0, 40, 15), (26, 27, 21), BELLY, 2)
    clay.limb([(-32, 66, 4, 10), (-48, 58, 14, 8), (-60, 59, 20, 7.5)], FUR, 4, steps=3)
    clay.limb([(32, 66, 4, 10), (50, 72, 8, 8), (55, 92, 12, 7.5)], FUR, 4, steps=3)
    for x, y in ((47, 101), (55, 104), (63, 100)):
        clay.limb([(55, 92, 12, 4), (x, y, 13, 3.4)], FUR, 1)
    for s in (-1, 1):
        clay.ball((s * 20, 5, 12), (15, 8, 18), FUR, 3)
        clay.limb([(s * 19, 106, 2, 5.5), (s * 26, 115, 2, 4), (s * 25, 123, 2, 2)], HORN, steps=3)
        clay.ball((s * 11, 93, 25), (8.5, 9.5, 6), WHITE)
        clay.ball((s * 11 - 2, 92, 29.5), (4.6, 5.2, 2.5), DARK)
        clay.ball((s * 11 - 3.4, 94, 31.7), (1.4, 1.4, 0.8), WHITE, 0.1)
    smile = [(-16, 80, 26.5, 1.1), (-9, 74.5, 30, 1.7), (0, 73, 31.5, 1.9)]
    clay.limb([*smile, *[(-x, y, z, r) for x, y, z, r in smile[1::-1]]], DARK, steps=4)
    clay.ball((0, 83, 30.5), (4, 2.8, 2.5), "e890a8")
    return clay


def _cellar() -> Field:
    x, y = grid(SIZE)
    courses: list[Block] = [
        (left + 64 * (row % 2), 64 * row, left + 64 * (row % 2) + 128, 64 * row + 64)
        for row in range(4)
        for left in (0, 128)
    ]
    depth, which = blocks(courses, 930, rounding=9)
    wall = dressed_stone(depth, 0.08 * np.sin(which * 2.4), 931, "8c8490", bevel=8).lit()
    away = 520 / np.maximum(y - FLOOR + 260, 1)
    ground = sample(flagstones(5, 940).lit(), (x - 800) * away * 0.7, away * 2.6 * SIDE)
    scene = mix(sample(wall, x * 0.9, y * 0.9), ground, ramp(y, FLOOR - 1, FLOOR + 1))
    scene = tint(1 - 0.7 * np.exp(-(((y - FLOOR) / 22) ** 2)), blur(scene, 1.2))
    return np.asarray(scene * (rgb("303858") + tint(0.9 * spot(SIZE, (780, 500), 380), WARM)))


def _lit(figure: Surface, normal: Field, colour: Field) -> Field:
    lantern = tint(1.15 * facing(normal, (-0.55, -0.05, 0.8)), rgb("ffe4c0"))
    light = lantern + tint(0.12 + 0.2 * facing(normal, (0.7, -0.6, 0.2)), rgb("b0c0ff"))
    return tint(openness(figure.height, 14) ** 0.5, colour * light)
