"""The cells that lie on a transparent ground, as colour (times opacity) and opacity."""

import numpy as np

from . import kinds, things
from .camera import Camera, Surface
from .clay import Clay, turn
from .field import Field, Size, blur, grid, mix, noise, ramp, resize, rgb, spot, tint
from .hair import hair
from .head import EYES
from .light import facing, openness
from .monster import stalking
from .player import FLAME, dressed, painted, player
from .stone import TILE

LARGE: Size = (512, 512)
MONSTER = Camera(LARGE, (256, 461), 3.8, turn(pitch=12))


def players() -> list[Field]:
    """Two strides each: facing the viewer, facing away, and facing right."""
    cells = []
    for yaw, lantern in ((0, (-25, 52, 12)), (180, (-26, 54, 10)), (80, (-13, 57, 27))):
        camera = Camera(LARGE, (256 - 20 * (yaw == 80), 449), 3.85, turn(yaw=yaw, pitch=20))
        for stride in (-1, 1):
            figure = camera.shoot(player(stride * 0.9, lantern, head_size=1.65, girth=1.35))
            lit = _lit(figure, dressed(figure, camera, check=6))
            flame = painted(figure, FLAME) * figure.mask
            lit = mix(lit + tint(1.3 * blur(flame, 16), rgb("ffa030")), rgb("fff2b0"), flame)
            cells.append(_outlined(lit, figure.mask, 3))
    return cells


def monsters() -> list[Field]:
    cells = []
    for sway in (-1, 1):
        monster = stalking(sway)
        figure = MONSTER.shoot(monster.clay)
        # Only the face is pale; the rest comes out of the dark after it.
        pallor = 0.55 + 1.3 * spot(LARGE, (256, 150), 70, 0.7)
        skin = tint(pallor * np.exp(0.2 * noise(LARGE, 800, 16)), figure.colour * rgb("f0faff"))
        locks, _ = hair(monster.on_head(MONSTER), longest=230, strands=2)
        lit = mix(_lit(figure, skin), rgb("0a0a0c"), locks)
        cells.append(_outlined(lit, figure.mask, 4.5, _gloom(figure.mask, sway)))
    return cells


def other_monsters() -> list[Field]:
    """Two cells each of the sentry, the listener and the statue."""
    camera = Camera(TILE, (128, 234), 1.85, turn(pitch=12))
    models = [kinds.sentry(-1), kinds.sentry(1), kinds.listener(False), kinds.listener(True)]
    models += [kinds.statue(False), kinds.statue(True)]
    return [_shot(camera, model, outline=5) for model in models]


def items() -> list[Field]:
    camera = Camera(TILE, (128, 128), 2, turn())
    solid = [
        _shot(camera, model, outline=3) for model in (things.stone(), things.bar(), things.flare())
    ]
    return [*solid, _outlined(*things.scrap_of_map(), 3)]


def doors() -> list[Field]:
    return [_outlined(*things.door(barred), 2) for barred in (False, True)]


def _shot(camera: Camera, model: Clay, outline: float) -> Field:
    figure = camera.shoot(model)
    worn = tint(np.exp(0.22 * noise(camera.size, 810, 20)), figure.colour)
    lit = mix(_lit(figure, worn), rgb(kinds.EMBER), painted(figure, kinds.EMBER))
    return _outlined(lit, figure.mask, outline)


def _gloom(mask: Field, sway: int) -> Field:
    """Darkness clings to the monster, so that its pale limbs show on a pale floor."""
    x, y = grid(LARGE)
    wisps = noise(LARGE, 803 + sway, 70, 0.9, stretch=0.3)
    thickness = (blur(mask, 24) + 0.5 * spot(LARGE, (256, 250), 150)) * np.exp(0.3 * wisps)
    return (
        0.93 * ramp(thickness, 0.03, 0.42) * ramp(np.maximum(abs(x - 256), abs(y - 256)), 246, 215)
    )


def eyes() -> Field:
    cover = np.zeros(LARGE, np.float32)
    core = np.zeros(LARGE, np.float32)
    head = stalking(1).on_head(MONSTER)
    for eye in EYES:
        at = head.place(eye)[:2]
        core += ramp(spot(LARGE, at, 7.5), 0.25, 0.6)
        cover += 0.55 * spot(LARGE, at, 13) + 0.1 * spot(LARGE, at, 26)
    cover = np.minimum(cover + core, 1)
    return resize(np.dstack([tint(cover, mix(rgb("ff5a1e"), rgb("fff0c0"), core)), cover]), TILE)


def glow() -> Field:
    x, y = grid(TILE)
    cover = ramp(np.hypot(x - 128, y - 128), 124, 0) ** 1.7
    return np.dstack([cover] * 4)


def contact_shadow() -> Field:
    x, y = grid(TILE)
    cover = 0.75 * ramp(np.hypot(x - 128, y - 128), 124, 24)
    return np.dstack([0 * cover] * 3 + [cover])


def _lit(figure: Surface, colour: Field) -> Field:
    light = 0.2 + 1.05 * facing(figure.normal, (-0.35, -0.4, 0.85)) ** 1.5
    return tint(light * openness(figure.height, 14) ** 0.7, colour)


def _outlined(lit: Field, mask: Field, width: float, behind: Field | float = 0) -> Field:
    """A dark edge parts a figure from a floor of any shade."""
    cover = np.maximum(np.maximum(mask, behind), 0.92 * ramp(blur(mask, width), 0.03, 0.22))
    return resize(np.dstack([tint(mask, np.minimum(lit, 1)), cover]), TILE)
