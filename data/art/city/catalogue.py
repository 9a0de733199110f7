"""Every sprite: its name, its size and what draws it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import cooking
import ground
import landmarks
import large_decorations
import large_houses
import portraits
import selling
import service
import small_decorations
import small_houses
import social
import terrain
import tree_houses
import trees
import walkers
from pen import TILE, Pen

Drawing = Callable[[Pen], None]

# How far a thing may rise above its footprint.
HEADROOM = 86

# By the side of the footprint in tiles. A sprite is named after its function.
THINGS: dict[int, list[Drawing]] = {
    1: [
        small_houses.burrow,
        small_houses.toadstool,
        small_houses.acorn_cottage,
        small_houses.stump_house,
        small_houses.birdhouse_tower,
        cooking.soup_kettle,
        selling.berry_stall,
        service.post_office,
        social.story_circle,
        small_decorations.flower_bed,
        small_decorations.fern_patch,
        small_decorations.twig_bench,
        small_decorations.firefly_lamp,
        small_decorations.bird_bath,
        trees.birch_tree,
        trees.maple_tree,
        landmarks.maypole,
        landmarks.clock_tower,
        terrain.for_sale,
    ],
    2: [
        large_houses.hollow_log,
        large_houses.pumpkin_house,
        large_houses.teapot_house,
        large_houses.beaver_lodge,
        large_houses.hive_flats,
        tree_houses.treehouse,
        cooking.acorn_bakery,
        selling.general_store,
        service.tinker_workshop,
        social.cricket_bandstand,
        large_decorations.lily_pond,
        large_decorations.picnic_lawn,
        large_decorations.acorn_statue,
        large_decorations.spring_fountain,
        landmarks.standing_stones,
        landmarks.windmill,
        landmarks.observatory,
    ],
    3: [
        tree_houses.great_oak_manor,
        cooking.sugar_shack,
        selling.covered_market,
        service.water_mill,
        social.moonlight_theatre,
        large_decorations.wishing_grove,
    ],
}

# Each is named after its function and its number.
GROUND: list[tuple[Callable[[Pen, int], None], range]] = [
    (ground.grass, range(6)),
    (ground.road, range(16)),
    (terrain.leaves, range(3)),
    (terrain.snow, range(2)),
    (terrain.water, range(1, 16)),
    (terrain.bridge, range(3)),
]


@dataclass(frozen=True)
class Sprite:
    name: str
    image: Any
    is_ground: bool = False


def _drawn(drawing: Drawing, width: int, height: int) -> Any:
    pen = Pen(width, height)
    drawing(pen)
    return pen.image()


def _standing(name: str, drawing: Drawing, width: int, room: int = HEADROOM) -> Sprite:
    """Trimmed at the top, though never to less than a square."""
    image = _drawn(drawing, width, width + room)
    left, top, right, _ = image.getchannel("A").point(lambda alpha: 255 * (alpha > 24)).getbbox()
    if left == 0 or top == 0 or right == width:
        raise SystemExit(f"error: {name} runs off the edge of its sprite")
    return Sprite(name, image.crop((0, min(max(top - 2, 0), room), width, image.height)))


def sprites() -> Iterator[Sprite]:
    for side, drawings in THINGS.items():
        for drawing in drawings:
            yield _standing(drawing.__name__.replace("_", "-"), drawing, side * TILE)
    for tile, numbers in GROUND:
        for number in numbers:
            pen = Pen(TILE, TILE)
            tile(pen, number)
            yield Sprite(f"{tile.__name__}-{number}", pen.image(), is_ground=True)
    for kind in range(2):
        yield _standing(f"rocks-{kind}", partial(terrain.rocks, kind=kind), TILE)
    for kind in range(8):
        yield _standing(f"forest-{kind}", partial(trees.forest, kind=kind), 144, TILE)
    for species in portraits.FURS:
        for frame in range(2):
            drawing = partial(walkers.walker, species=species, frame=frame)
            yield Sprite(f"walker-{species}-{frame}", _drawn(drawing, 40, 48))
        for look in range(4):
            drawing = partial(portraits.portrait, species=species, look=look)
            yield Sprite(f"portrait-{species}-{look}", _drawn(drawing, 80, 80))
    yield Sprite("coin", _drawn(portraits.coin, 48, 48))
    yield Sprite("mayor", _drawn(portraits.mayor, 80, 80))
