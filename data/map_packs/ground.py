"""Measures how far points lie from lines, lakes and contested ground."""

import math

import numpy as np
import shapely

from .shapes import METRES_PER_DEGREE, narrowing, parts, scaled
from .sources import Array, Geometry, Sources


class Ground:
    """Where no round should start."""

    def __init__(self, sources: Sources, quiet: Geometry) -> None:
        def layer(name: str) -> list[Geometry]:
            return [part for _, shape in sources.natural_earth(name) for part in parts(shape)]

        self.unfair = shapely.STRtree(layer("lakes") + parts(quiet))
        self.tame = shapely.STRtree(layer("urban_areas") + layer("glaciated_areas"))
        shapely.prepare([*self.unfair.geometries, *self.tame.geometries])


def is_near(tree: Geometry, xy: Array, metres: Array) -> Array:
    """It errs towards yes, by taking every degree to be as short as one of longitude."""
    degrees = metres / METRES_PER_DEGREE / np.cos(np.radians(xy[:, 1]))
    points = shapely.points((xy[:, 0] + 180) % 360 - 180, xy[:, 1])
    found = np.zeros(len(xy), bool)
    # The shapes are prepared, which the tree's own test of distance would not make use of.
    (x, y), reach = shapely.get_coordinates(points).T, degrees
    point, shape = tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
    found[point[shapely.dwithin(tree.geometries[shape], points[point], reach[point])]] = True
    return found


def metres_to(lines: Geometry, xy: Array) -> Array:
    found = np.full(len(xy), np.inf)
    bands = np.ceil(np.abs(xy[:, 1]) / 8) * 8
    for band in np.unique(bands) if not lines.is_empty else []:
        squeezed, chosen = scaled(lines, narrowing(band), 1), bands == band
        shapely.prepare(squeezed)
        points = shapely.points(xy[chosen] * [narrowing(band), 1])
        found[chosen] = shapely.length(shapely.shortest_line(squeezed, points)) * METRES_PER_DEGREE
    return found


def spread_over(shape: Geometry, count: int) -> Array:
    """Points spread evenly by area, with no random numbers, so that a rebuild gives the same."""
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(shape))
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)
    sizes = np.cumsum(shapely.area(triangles) * np.cos(np.radians(corners[:, 0, 1])))
    which, u, v = (np.arange(1, count + 1) * math.sqrt(prime) % 1 for prime in (2, 3, 5))
    a, b, c, _ = corners[np.searchsorted(sizes, which * sizes[-1])].transpose(1, 0, 2)
    u, v = np.where(u + v > 1, [1 - u, 1 - v], [u, v])
    return a + (b - a) * u[:, None] + (c - a) * v[:, None]
