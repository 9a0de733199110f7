"""Small operations on shapes."""

import math

import numpy as np
import shapely
from shapely import affinity

from .sources import Geometry

METRES_PER_DEGREE = 111_195


def parts(shape: Geometry, kind: str = "Polygon") -> list[Geometry]:
    if shape.geom_type == kind:
        return [] if shape.is_empty else [shape]
    pieces = shapely.get_parts(shapely.get_parts(shape))
    return [piece for piece in pieces if piece.geom_type == kind and not piece.is_empty]


def solid(shape: Geometry) -> Geometry:
    return shapely.MultiPolygon(parts(shape))


def joined(shapes: list[Geometry]) -> Geometry:
    return shapes[0] if len(shapes) == 1 else shapely.union_all(shapes)


def near_longitude(shape: Geometry, middle: float) -> Geometry:
    """With each polygon moved to its copy that is nearest to a longitude."""
    if middle - 180 <= shape.bounds[0] and shape.bounds[2] <= middle + 180:
        return shape
    moved = []
    for polygon in parts(shape):
        west, _, east, _ = polygon.bounds
        turns = round((middle - (west + east) / 2) / 360)
        moved.append(affinity.translate(polygon, 360 * turns) if turns else polygon)
    whole = shapely.MultiPolygon(moved)
    return whole if whole.is_valid else solid(shapely.union_all(moved))


def scaled(shape: Geometry, x: float, y: float) -> Geometry:
    return shapely.transform(shape, lambda points: points * np.array([x, y]))


def narrowing(latitude: float) -> float:
    return math.cos(math.radians(min(abs(latitude), 85)))


def middle_of(polygon: Geometry) -> tuple[Geometry, float]:
    """The centre and the radius, in degrees of latitude, of the widest circle inside."""
    squeeze = narrowing(polygon.centroid.y)
    squeezed = scaled(polygon, squeeze, 1)
    radius = shapely.maximum_inscribed_circle(squeezed, math.sqrt(squeezed.area) / 100)
    return scaled(shapely.Point(radius.coords[0]), 1 / squeeze, 1), radius.length


def recut(whole: Geometry, pieces: list[Geometry]) -> list[Geometry]:
    """A finely drawn shape, divided along the lines between coarser pieces of it."""
    cut = [solid(whole & piece) for piece in pieces]
    for degrees in (0.002, 0.005, 0.02, 0.1, 1):
        left = whole - shapely.union_all(cut)
        for index, piece in enumerate(pieces):
            grown = piece.buffer(degrees, quad_segs=2)
            cut[index] = solid(cut[index] | solid(left & grown))
            left = solid(left - grown)
    return cut
