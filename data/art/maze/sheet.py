"""Lays the cells out as one sheet, and reduces it to 256 colours."""

import numpy as np
from PIL import Image

from . import places, sprites
from .field import Field, resize
from .floors import floors
from .light import encoded
from .walls import walls

CELL = 128
GLOW_LEVELS, SHADOW_LEVELS, SHEER_COLOURS = 48, 20, 30


def sheet() -> Image.Image:
    marks = [places.safe_spot(), places.way_out(), sprites.glow(), sprites.eyes()]
    rows = [
        floors(),
        walls(),
        [*marks, sprites.contact_shadow()],
        sprites.players() + sprites.monsters(),
        sprites.other_monsters(),
        [*sprites.items(), places.way_down(), *sprites.doors()],
    ]
    pixels = np.zeros((len(rows) * CELL, 8 * CELL, 4), np.float32)
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            pixels[_cell(column, row)] = _finished(cell)
    return _with_palette(pixels)


def _cell(column: int, row: int) -> tuple[slice, slice]:
    return slice(row * CELL, (row + 1) * CELL), slice(column * CELL, (column + 1) * CELL)


def _finished(cell: Field) -> Field:
    """At its final size, from 0 to 255, with colour still multiplied by opacity."""
    cell = resize(cell, (CELL, CELL))
    cover = np.clip(cell[..., 3:], 0, 1) if cell.shape[2] == 4 else np.ones((CELL, CELL, 1))
    return np.dstack([encoded(cell[..., :3] / np.maximum(cover, 1e-4)) * cover, 255 * cover])


def _with_palette(pixels: Field) -> Image.Image:
    # The glow and the shadow would show rings unless each had an even ramp of its own.
    shadow = np.linspace(0, 235, SHADOW_LEVELS)[:, None] * [0, 0, 0, 1]
    glow = np.linspace(0, 1, GLOW_LEVELS)[:, None] ** 1.5 * [255, 255, 255, 255]
    rest = pixels.copy()
    rest[_cell(2, 2)] = rest[_cell(4, 2)] = 0
    solid, sheer = rest[rest[..., 3] >= 254], rest[(rest[..., 3] > 2) & (rest[..., 3] < 254)]
    free = 256 - SHADOW_LEVELS - GLOW_LEVELS
    opaque = _typical(solid, free - SHEER_COLOURS)
    opaque[:, 3] = 255
    palette = np.vstack([shadow, _typical(sheer, SHEER_COLOURS), opaque, glow])
    first_opaque, first_glow = SHADOW_LEVELS + SHEER_COLOURS, 256 - GLOW_LEVELS
    indices = np.array([_nearest(row, palette[:first_glow]) for row in pixels])
    opaque_indices = first_opaque + np.array([_nearest(row, opaque) for row in pixels])
    indices = np.where(pixels[..., 3] >= 254, opaque_indices, indices)
    indices[_cell(2, 2)] = first_glow + _nearest(pixels[_cell(2, 2)], glow)
    indices[_cell(4, 2)] = _nearest(pixels[_cell(4, 2)], shadow)
    palette[:, :3] *= 255 / np.maximum(palette[:, 3:], 1e-4)
    palette[first_glow:, :3] = 255
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return image


def _nearest(colours: Field, palette: Field) -> Field:
    return np.asarray(((palette * palette).sum(1) - 2 * colours @ palette.T).argmin(-1))


def _typical(colours: Field, count: int) -> Field:
    """K-means over the distinct colours, so that a small bright thing is not outvoted by stone."""
    distinct = np.unique((colours / 3).round(), axis=0) * 3
    centres = distinct[np.random.default_rng(0).choice(len(distinct), count, replace=False)]
    for _ in range(30):
        owner = _nearest(distinct, centres)
        for index in np.unique(owner):
            centres[index] = distinct[owner == index].mean(0)
    return np.asarray(centres[np.argsort(centres.sum(1))])
