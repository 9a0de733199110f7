"""Frames a map, and fits its areas and the land round them together on one grid."""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import affinity

from . import choices
from .choices import Box
from .gazetteer import Gazetteer, folded
from .names import shown
from .plan import Area, Plan
from .shapes import narrowing, near_longitude, parts, scaled, solid
from .sources import Array, Geometry

CLUSTER_GAP_DEGREES = 2.5
LEAST_FRAMED_SHARE = 0.08  # of a map's people, for an island group to be in its frame
MAX_POINTS = 16_000
UNITS = (20, 50, 100, 200, 500, 1000)  # microdegrees


@dataclass
class Layout:
    """Shapes are in degrees, on the grid, with longitudes that run on past 180."""

    plan: Plan
    areas: list[Area]
    land: list[tuple[str, Geometry]]
    frame: Box
    reach: list[Box]
    unit: int

    @property
    def middle(self) -> float:
        return (self.frame[0] + self.frame[2]) / 2


def lay_out(plan: Plan, gazetteer: Gazetteer) -> Layout:
    largest = max((part for it in plan.areas for part in parts(it.shape)), key=lambda it: it.area)
    middle = (plan.frame[0] + plan.frame[2]) / 2 if plan.frame else largest.centroid.x
    middle = choices.MIDDLES.get(plan.id, middle)
    areas = [replace(area, shape=near_longitude(area.shape, middle)) for area in plan.areas]
    frame, reach = frame_and_reach(plan, areas, gazetteer)
    window = shapely.union_all([shapely.box(*box) for box in reach])
    if plan.frame:
        # A continent leaves out its countries' far-off parts.
        for area in areas:
            area.shape = shapely.MultiPolygon(
                [p for p in parts(area.shape) if p.intersects(window)]
            )
    areas = [area for area in areas if not area.shape.is_empty]
    shapely.prepare(window)
    land = [(name, solid(clipped(shape, window))) for name, shape in plan.land]
    land = [(name, shape) for name, shape in land if not shape.is_empty]

    across = math.dist(frame[:2], frame[2:])
    unit = max(unit for unit in UNITS if unit <= max(UNITS[0], across * 70))
    # Where shapes overlap, the smaller has it: the Vatican, and not Italy.
    areas.sort(key=lambda area: area.shape.area)
    on_grid = [
        scaled(it, 1e6 / unit, 1e6 / unit) for it in [a.shape for a in areas] + [s for _, s in land]
    ]
    tolerance = min(across / 5000, 0.004) * 1e6 / unit
    shapes = simplified(fitted(on_grid), tolerance, MAX_POINTS * plan.detail)
    shapes = [scaled(shape, unit / 1e6, unit / 1e6) for shape in shapes]
    for area, shape in zip(areas, shapes, strict=False):
        if shape.is_empty:
            raise ValueError(f"{area.name} has vanished from {plan.id}")
        area.shape, area.name, area.title = shape, shown(area.name), shown(area.title)
    merged: dict[str, list[Geometry]] = {}
    for (name, _), shape in zip(land, shapes[len(areas) :], strict=True):
        merged.setdefault(name, []).extend(parts(shape))
    land = [(name, shapely.union_all(pieces)) for name, pieces in merged.items() if pieces]
    areas.sort(key=lambda area: folded(area.name.replace(" ", "0")))
    return Layout(plan, areas, land, frame, reach, unit)


def clipped(shape: Geometry, window: Geometry) -> Geometry:
    """What lies in a window, which may run past the antimeridian."""
    west, south, east, north = shape.bounds
    pieces = [
        (affinity.translate(shape, turn) if turn else shape) & window
        for turn in (0, 360, -360)
        if window.intersects(shapely.box(west + turn, south, east + turn, north))
    ]
    return pieces[0] if len(pieces) == 1 else shapely.union_all(pieces)


def frame_and_reach(plan: Plan, areas: list[Area], gazetteer: Gazetteer) -> tuple[Box, list[Box]]:
    if plan.id == "world":
        return choices.FRAMES["world"], [(-180, -85.06, 180, 85.06)]
    if plan.frame:
        return plan.frame, [with_margin(plan.frame, 0.2)]
    polygons = np.array([part for area in areas for part in parts(area.shape)])
    grown = shapely.buffer(shapely.envelope(polygons), CLUSTER_GAP_DEGREES / 2, join_style="mitre")
    codes = {area.code for area in areas}
    groups, people = [], []
    for cluster in parts(shapely.union_all(grown)):
        groups.append(tuple(shapely.total_bounds(polygons[shapely.intersects(cluster, polygons)])))
        copies = (affinity.translate(cluster, turn) for turn in (0, 360, -360))
        towns = (town for copy in copies for town in gazetteer.within(copy))
        people.append(sum(town.population for town in towns if plan.record(town) in codes))
    least = LEAST_FRAMED_SHARE * sum(people)
    main = [shapely.box(*box) for box, count in zip(groups, people, strict=True) if count >= least]
    frame = choices.FRAMES.get(plan.id) or tuple(shapely.total_bounds(main))
    reach = [with_margin(frame, 0.25)]
    outlying = [box for box in groups if not shapely.box(*reach[0]).contains(shapely.box(*box))]
    return frame, reach + [with_margin(box, 0.25) for box in outlying]


def with_margin(box: Box, share: float) -> Box:
    west, south, east, north = box
    squeeze = narrowing((south + north) / 2)
    margin = min(max(share * max((east - west) * squeeze, north - south), 0.3), 12)
    wide = margin / squeeze
    return west - wide, max(south - margin, -85), east + wide, min(north + margin, 85)


def fitted(shapes: list[Geometry]) -> list[Geometry]:
    """On whole numbers, with no overlaps, and with the same points on both sides of a line."""
    lines = shapely.union_all(shapely.boundary(shapes), grid_size=1)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    points = shapely.point_on_surface(faces)
    owners = np.full(len(faces), len(shapes))
    shape_indices, face_indices = shapely.STRtree(points).query(shapes, predicate="intersects")
    np.minimum.at(owners, face_indices, shape_indices)
    is_sliver = (owners == len(shapes)) & (shapely.area(faces) < shapely.length(faces))
    if is_sliver.any():
        owners[is_sliver] = shapely.STRtree(shapes).nearest(points[is_sliver])
    return [solid(shapely.coverage_union_all(faces[owners == i])) for i in range(len(shapes))]


def simplified(shapes: list[Geometry], tolerance: float, most_points: float) -> list[Geometry]:
    """Each shared line is simplified once, so neighbours still meet."""
    pieces, owners = shapely.get_parts(shapes, return_index=True)
    sizes = shapely.area(pieces)
    largest: Array = np.zeros(len(shapes))
    np.maximum.at(largest, owners, sizes)
    touching = shapely.STRtree(pieces).query(pieces, predicate="intersects")[0]
    # A country of atolls has nothing but specks.
    may_go = (np.bincount(touching, minlength=len(pieces)) < 2) & (sizes < largest[owners] / 200)
    while True:
        kept = ~(may_go & (sizes < (2 * tolerance) ** 2))
        simple = shapely.coverage_simplify(pieces[kept], tolerance)
        excess = shapely.get_num_coordinates(simple).sum() / most_points
        if excess <= 1:
            return [
                shapely.MultiPolygon(list(simple[owners[kept] == i])) for i in range(len(shapes))
            ]
        tolerance *= max(1.3, 1.15 * excess)
