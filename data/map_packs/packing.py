"""Writes packs and thumbnails, in the format of docs/developers/maps.md."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
import shapely

from .choices import Box
from .features import Shape
from .layout import Layout
from .names import other_names, plural, shown
from .places import Place, outside_places
from .plan import Area
from .shapes import METRES_PER_DEGREE, middle_of, parts, solid
from .sources import Array, Geometry
from .spellings import LOCAL_PLACE_NAMES
from .starts import Starts, Wild

T = TypeVar("T")
SCATTER_STEP = 50
WORLD_DIAGONAL = 14_916_862
WORLD_SHORE = 5000
THUMBNAIL_POINTS = 80


class Writer:
    def __init__(self, start: bytes = b"") -> None:
        self.bytes = bytearray(start)
        self.step, self.last = 1, np.zeros(2, int)

    def number(self, value: int) -> None:
        while value >= 0x80:
            self.bytes.append(value & 0x7F | 0x80)
            value >>= 7
        self.bytes.append(value)

    def optional(self, value: int | None) -> None:
        self.number(0 if value is None else value + 1)

    def text(self, *texts: str) -> None:
        for text in texts:
            self.number(len(text.encode()))
            self.bytes += text.encode()

    def each(self, items: Sequence[T], write: Callable[[T], None]) -> None:
        self.number(len(items))
        for item in items:
            write(item)

    def unit(self, microdegrees: int) -> None:
        self.number(microdegrees)
        self.step, self.last = microdegrees, np.zeros(2, int)

    def points(self, degrees: Array) -> None:
        steps = np.round(np.reshape(degrees, (-1, 2)) * 1e6 / self.step).astype(int)
        deltas = np.diff(steps, axis=0, prepend=[self.last]).ravel()
        self.last = steps[-1]
        for value in ((deltas << 1) ^ (deltas >> 63)).tolist():
            self.number(value)

    def path(self, points: Array) -> None:
        self.number(len(points))
        self.points(points)

    def place(self, place: Place) -> None:
        town = place.town
        self.text(shown(town.name), other_names(town.name, local_names(place)))
        self.points([town.lon, town.lat])
        self.optional(town.population or None)
        self.optional(place.area)
        self.bytes.append(1 | place.is_capital << 1 | place.is_offshore << 2)
        self.optional(None if place.scatter is None else place.scatter // SCATTER_STEP)

    def shape(self, shape: Shape) -> None:
        self.text(shown(shape.name))
        self.bytes.append(shape.rank)
        self.each([path for part in shape.parts for path in paths(part)], self.path)

    def wild(self, wild: Wild) -> None:
        self.points(wild[:2])
        self.number(wild[2] // SCATTER_STEP)

    def area(self, area: Area, wilds: list[Wild], frame: Box) -> None:
        title = "" if area.title == area.name else area.title
        self.text(area.name, title, area.other_names, shown(area.capital))
        self.optional(area.population)
        self.bytes.append(area.is_disputed)
        self.number(area.weight)
        polygons = sorted(parts(area.shape), key=lambda part: -part.area)
        # Russia's name belongs in the part of it that Europe's map shows.
        framed = parts(polygons[0] & shapely.box(*frame)) if area.start_box else polygons
        self.points(middle_of(max(framed, key=lambda part: part.area))[0].coords[0])
        self.points(main_bounds(framed))
        self.each(polygons, lambda polygon: self.each(paths(polygon), self.path))
        self.each(wilds, self.wild)


def local_names(place: Place) -> list[str]:
    """GeoNames' other names have no language, so only those of a short table are kept."""
    wanted = LOCAL_PLACE_NAMES if place.area is not None else set()
    return [name for name in place.town.other_names if name in wanted]


def paths(part: Geometry) -> list[Array]:
    if part.geom_type == "LineString":
        return [shapely.get_coordinates(part)]
    return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(part)]


def main_bounds(polygons: list[Geometry]) -> Array:
    """Round the largest polygon, and the others that are neither small nor far off."""
    largest = max(polygons, key=lambda part: part.area)
    reach = max(5, math.sqrt(largest.area) / 6)
    large = (part for part in polygons if part.area >= largest.area / 30)
    return shapely.total_bounds([part for part in large if part.distance(largest) <= reach])


def diagonal(layout: Layout) -> int:
    if layout.plan.id == "world":
        return WORLD_DIAGONAL
    west, south, east, north = map(math.radians, layout.frame)
    across = math.cos(south) * math.cos(north) * math.cos(east - west)
    angle = math.acos(min(1, math.sin(south) * math.sin(north) + across))
    return max(1000, round(math.degrees(angle) * METRES_PER_DEGREE))


def pack(layout: Layout, starts: Starts, layers: list[tuple[int, list[Shape]]]) -> bytes:
    plan, out = layout.plan, Writer(b"GVM\x01")
    out.text(plan.id, shown(plan.name))
    out.bytes.append(plan.takes_the)
    out.text(plan.noun, plural(plan.noun), plan.country)
    out.number(diagonal(layout))
    out.number(WORLD_SHORE if plan.id == "world" else 0)
    out.unit(layout.unit)
    out.points(layout.frame)
    out.number(len(layout.areas))
    for area, wilds in zip(layout.areas, starts.wilds, strict=True):
        out.area(area, wilds, layout.frame)
    out.each(starts.places, out.place)

    features = Writer()
    for unit, shapes in layers:
        features.unit(unit)
        features.each(shapes, features.shape)
    features.unit(layout.unit)
    features.each(outside_places(layout, starts.gazetteer), features.place)
    features.number(0)  # The packages have no summits.
    features.each(layout.reach, features.points)
    out.number(len(features.bytes))
    return bytes(out.bytes + features.bytes)


def thumbnail(layout: Layout) -> list[Array]:
    """The coast or border of all that is in the frame, in Mercator's projection."""

    def projected(points: Array) -> Array:
        north = np.degrees(np.arcsinh(np.tan(np.radians(points[:, 1].clip(-85, 85)))))
        return np.column_stack([points[:, 0], -north])

    frame = shapely.box(*layout.frame)
    united = shapely.union_all([shapely.make_valid(area.shape) for area in layout.areas])
    whole = shapely.transform(solid(united & frame), projected)
    low, high = np.reshape(whole.bounds, (2, 2))
    fitted = shapely.transform(
        whole, lambda xy: (xy - (low + high) / 2) * 250 / max(high - low) + 127.5
    )
    islands = sorted(
        (shapely.Polygon(it.exterior) for it in parts(fitted)), key=lambda it: -it.area
    )
    # Atolls would be too small to see.
    shown_islands = [it for it in islands[:14] if it.area > min(20, islands[0].area / 30)]
    shown_islands = [
        it if it.area > 12 else it.centroid.buffer(2.5, quad_segs=1) for it in shown_islands
    ]
    most, tolerance = THUMBNAIL_POINTS * min(layout.plan.detail, 5), 0.7
    while True:
        rings = [paths(island.simplify(tolerance))[0] for island in shown_islands]
        if sum(map(len, rings)) <= most or tolerance > 20:
            return [np.round(ring).clip(0, 255).astype(np.uint8) for ring in rings]
        tolerance *= 1.2


def thumbnails(outlines: dict[str, list[Array]]) -> bytes:
    out = Writer(b"GVT\x01")
    out.number(len(outlines))
    for map_id, rings in outlines.items():
        out.text(map_id)
        out.number(len(rings))
        for ring in rings:
            out.number(len(ring))
            out.bytes += ring.tobytes()
    return bytes(out.bytes)
