"""The tiles that the player looks for: a safe spot, the way out, and the way down."""

from itertools import pairwise

import numpy as np

from .field import Field, Point, blur, grid, mix, noise, ramp, rgb, spot, tint
from .floors import flagstones
from .light import halo
from .pen import Pen
from .stone import SIDE, TILE, Block, blocks, cloud, dressed, inland

MIDDLE = (128, 128)


def safe_spot() -> Field:
    """A chalk ring round an eight-pointed star, with a candle in each corner."""
    chalk = _ward() * (0.6 + 0.4 * ramp(cloud(700, 3), -1.6, 0.2))
    ground = tint(1 - 0.62 * ramp(spot(TILE, MIDDLE, 110), 0.25, 0.5), flagstones(5, 710).lit())
    tile = mix(ground + tint(0.55 * blur(chalk, 8), rgb("58c8b8")), rgb("ccfff0"), chalk)
    for foot, tall in (((32, 58), 22), ((224, 56), 17), ((33, 234), 20), ((223, 234), 28)):
        tile = _with_candle(tile, foot, tall)
    return tile


def _ward() -> Field:
    def at(radius: float, turns: float) -> Point:
        angle = 2 * np.pi * turns
        return 128 + radius * np.sin(angle), 128 - radius * np.cos(angle)

    pen = Pen(TILE).oval(MIDDLE, 104, 104).oval(MIDDLE, 96, 96, 0)
    pen.oval(MIDDLE, 79, 79).oval(MIDDLE, 75.5, 75.5, 0)
    for mark in range(16):
        if mark % 2:
            pen.oval(at(87.5, mark / 16), 3, 3)
        else:
            pen.line([at(78, mark / 16), at(97, mark / 16)], [4])
    pen.line([at((74, 25, 52, 25)[point % 4], point / 16) for point in range(17)], [4.5])
    return pen.oval(MIDDLE, 7, 7).mask()


def _with_candle(tile: Field, foot: Point, tall: float) -> Field:
    x, y = foot
    across, down = grid(TILE)
    wax = (
        Pen(TILE).oval(foot, 14, 7).box(x - 8, y - tall, x + 8, y).oval((x, y - tall), 8, 4).mask()
    )
    tile = tint(1 - 0.85 * spot(TILE, (x + 1, y + 2), 20, 1.4), tile)
    shade = (0.3 + 0.7 * ramp(down, y + 8, y - tall)) * (1 - 0.5 * ramp(across, x - 3, x + 9))
    tile = mix(tile, tint(shade, rgb("fff0cc")), wax)
    tip = y - tall - 24
    flame = (
        Pen(TILE)
        .oval((x, tip + 15), 5, 7)
        .shape([(x - 4.5, tip + 12), (x + 1, tip), (x + 4.5, tip + 12)])
    )
    tile = mix(
        tile + tint(0.5 * spot(TILE, (x, tip + 14), 17), rgb("ff9830")), rgb("ffd060"), flame.mask()
    )
    return np.asarray(tile + 0.4 * halo(TILE, (x, tip + 16), 3, "ffa040"))


def way_out() -> Field:
    """Stairs that climb to an arch full of moonlight."""
    x, y = grid(TILE)
    treads = [88, 108, 131, 157, 186, 219, SIDE]
    layout: list[Block] = [(8, a, 248, b) for a, b in pairwise(treads)]
    depth, which = blocks(layout, 720, rounding=2)
    down_step = np.interp(y + 0.7 * cloud(721, 30), treads, range(len(treads))) % 1
    light = (0.3 + 2.1 * ramp(y, 270, 70)) * (1 - 0.82 * ramp(down_step, 0.5, 0.6))
    stairs = tint(light, dressed(depth + 2, which * 0.0, 722, "a8b8cc", bevel=3).lit())
    half_width = np.interp(y, [88, SIDE], [58, 104])
    outside = np.where(y > 80, abs(x - 128) - half_width, np.hypot(x - 128, y - 80) - 58)
    stairs = tint(0.35 + 0.65 * ramp(outside, 0, -26), stairs)
    sky = mix(rgb("1c3c80"), rgb("c0dcff"), ramp(y, 30, 116))
    sky = mix(
        sky,
        rgb("ffffff") * 1.3,
        Pen(TILE).oval((146, 50), 13, 13).oval((139, 46), 11, 11, 0).mask(),
    )
    view = mix(sky, stairs, ramp(y, 87, 90))
    round_arch = np.where(y > 80, (y - 80) / 35, np.arctan2(80 - y, abs(x - 128)) * 7 / np.pi)
    joint = (0.5 - abs(round_arch % 1 - 0.5)) * 34
    arch = dressed(np.minimum(joint + 1, 12.5 - abs(outside - 11)), 0 * x, 730, "9aa2b0", bevel=6)
    surround = tint(1 - 0.75 * inland(10), flagstones(5, 740).lit())
    tile = mix(view, mix(arch.lit(), surround, ramp(outside, 21, 24)), ramp(outside, -1, 1))
    rays = np.interp(
        np.arctan2(x - 128, y + 30), np.linspace(-1, 1, SIDE), noise(TILE, 750, 14, 0.2)[0]
    )
    beam = spot(TILE, (128, 110), 72, 0.9) * (1 + 0.25 * rays) * inland()
    return np.asarray(tile + tint(0.2 * beam, rgb("b8d8ff")))


def way_down() -> Field:
    """Stairs that sink, within a kerb, into the dark."""
    x, y = grid(TILE)
    treads = [26, 66, 92, 122, 156, 194, 238]
    down_step = np.interp(y + 0.7 * cloud(761, 30), treads, range(len(treads))) % 1
    flat = dressed(0 * x + 20, 0 * x, 762, "b8bcc8", bevel=3).lit()
    light = (0.005 + 1.6 * ramp(y, 30, 250) ** 1.5) * (1 - 0.9 * ramp(down_step, 0.55, 0.95))
    outside = abs(x - 128) - np.interp(y, [26, 238], [52, 100])
    stairs = tint(light * (0.3 + 0.7 * ramp(outside, 0, -24)), flat)
    well = mix(stairs, tint(0.02 + 0.16 * ramp(y, 20, 250), flat), ramp(outside, -1, 1))
    rim = np.maximum(abs(x - 128), np.where(y < 128, 128 - y, y - 136)) - 102
    kerb = dressed(np.minimum(rim + 1, 26 - rim), 0 * x, 770, "c0c4d0", bevel=6).lit()
    return mix(well, kerb, ramp(rim, -1, 1))
