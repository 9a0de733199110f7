"""The lakes, rivers, roads and built-up areas in and round a map."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import affinity

from .layout import Layout, clipped
from .shapes import parts
from .sources import Array, Geometry, Row, Sources
from .world import World

DOUBTFUL_LINES = ("Disputed", "Line of control", "Indeterminant", "Unrecognized")
ROAD_PREFIXES = {"Interstate": "I-", "Federal": "US "}


class Shape(NamedTuple):
    name: str
    rank: int
    parts: list[Geometry]


class Layer:
    """Named and ranked shapes, of which a map takes as many as it has points for."""

    def __init__(self, kind: str, points: int, rows: list[tuple[str, float, Geometry]]) -> None:
        self.kind, self.points = kind, points
        self.labels = [(name or "", max(0, int(rank))) for name, rank, _ in rows]
        self.shapes = np.array([shape for _, _, shape in rows])
        self.tree, self.lengths = shapely.STRtree(self.shapes), shapely.length(self.shapes)

    def within(self, layout: Layout, tolerance: float) -> list[Shape]:
        window = shapely.union_all([shapely.box(*box) for box in layout.reach])
        shapely.prepare(window)
        copies = [affinity.translate(window, turn) for turn in (0, 360, -360)]
        indices = np.unique(self.tree.query(copies, "intersects")[1])
        frames = [shapely.box(*layout.frame), *(shapely.box(*box) for box in layout.reach[1:])]
        frames += [affinity.translate(frames[0], -360)]
        framed = set(self.tree.query(frames)[1].tolist())
        if is_country(layout):
            # Or Belgium's towns, which lie in France's frame, would crowd out Paris.
            own = shapely.convex_hull([area.shape for area in layout.areas])
            framed = set(self.tree.query(own, "intersects")[1].tolist())
        groups = defaultdict(list)
        for index in indices.tolist():
            name, rank = self.labels[index]
            # What lies in the frame is worth more than what lies round it. Lines are joined up by
            # name, and each lake or town stays a shape of its own.
            worth = rank + (0 if index in framed else 3.5)
            groups[worth, rank, name, index if self.kind == "Polygon" else 0].append(index)
        found: list[Shape] = []
        left = self.points * layout.plan.detail
        for key in sorted(groups, key=lambda key: (key[0], -self.lengths[groups[key]].sum())):
            pieces = self.pieces(self.shapes[groups[key]], window, tolerance)
            cost = shapely.get_num_coordinates(pieces).sum() + 2 if pieces else 0
            if cost > left and found:
                break
            left -= cost
            found += [Shape(key[2], key[1], pieces)] if pieces else []
        return sorted(found, key=lambda shape: shape.rank)

    def pieces(self, shapes: Array, window: Geometry, tolerance: float) -> list[Geometry]:
        is_inside = shapely.contains(window, shapes)
        cut = [clipped(shape, window) for shape in shapes[~is_inside]]
        pieces = [it for shape in [*shapes[is_inside], *cut] for it in parts(shape, self.kind)]
        if self.kind == "Polygon":
            large = [piece for piece in pieces if piece.area > (2 * tolerance) ** 2]
            return list(shapely.simplify(large, tolerance))
        merged = shapely.line_merge(shapely.multilinestrings(pieces)) if pieces else None
        lines = shapely.get_parts(merged)
        return list(shapely.simplify(lines, tolerance, preserve_topology=False))


class Features:
    """Natural Earth's layers, in the order of a pack."""

    def __init__(self, sources: Sources, world: World) -> None:
        def named(rows: list[Row]) -> list[tuple[str, float, Geometry]]:
            return [(f.get("name_en") or f.get("name", ""), f["scalerank"], it) for f, it in rows]

        def roads(layer: str) -> Layer:
            rows = sources.natural_earth(layer)
            kept = [row for row in rows if not row[0]["type"].startswith(("Ferry", "Winter"))]
            return Layer("LineString", 4200, [(road_name(f), f["scalerank"], it) for f, it in kept])

        rivers = sources.natural_earth("rivers_lake_centerlines")
        rivers = [row for row in rivers if row[0]["featurecla"] != "Lake Centerline"]
        lines = sources.natural_earth("admin_0_boundary_lines_land")
        doubtful = [shape for f, shape in lines if f["featurecla"].startswith(DOUBTFUL_LINES)]
        doubtful += [shape.boundary for shape in world.disputed.values()]
        lakes = [(lake_name(f), f["scalerank"], it) for f, it in sources.natural_earth("lakes")]
        self.lakes = Layer("Polygon", 2400, lakes)
        self.built_up = Layer("Polygon", 1400, named(sources.natural_earth("urban_areas")))
        self.rivers = Layer("LineString", 1600, named(rivers))
        self.roads, self.american_roads = roads("roads"), roads("roads_north_america")
        self.disputed = Layer("LineString", 100_000, [("", 0, line) for line in doubtful])

    def within(self, layout: Layout) -> list[tuple[int, list[Shape]]]:
        """Each layer with its unit."""
        tolerance = min(math.dist(layout.frame[:2], layout.frame[2:]) / 2000, 0.02)
        if is_country(layout):
            tolerance = min(math.dist(layout.frame[:2], layout.frame[2:]) / 1300, 0.06)
        unit = min(max(layout.unit, round(tolerance * 1e6 / 300) * 100), 4000)
        roads = self.american_roads if layout.plan.id.startswith("us-") else self.roads
        layers = (self.lakes, self.built_up, self.rivers, roads)
        return [
            (layout.unit, [Shape(name, 0, parts(shape)) for name, shape in layout.land]),
            *((unit, layer.within(layout, tolerance)) for layer in layers),
            (layout.unit, self.disputed.within(layout, tolerance / 5)),
        ]


def is_country(layout: Layout) -> bool:
    return layout.plan.id == layout.plan.country


def lake_name(fields: dict[str, Any]) -> str:
    """The English name is often bare, as "Erie" is, where the other has "Lake" too."""
    english, name = str(fields.get("name_en") or ""), str(fields.get("name") or "")
    return name if english in name else english


def road_name(fields: dict[str, Any]) -> str:
    if "number" not in fields:
        return str(fields["label"] or fields["name"] or "")
    is_american = fields["country"] == "United States"
    prefix = ROAD_PREFIXES.get(fields["class"], "") if is_american else ""
    return f"{prefix}{fields['number']}" if fields["number"] else ""
