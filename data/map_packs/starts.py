"""Chooses each map's places, and the spots where rounds may fairly start."""

from collections import defaultdict

import numpy as np
import shapely
from shapely import affinity

from .gazetteer import Gazetteer, Town
from .ground import Ground, is_near, metres_to, spread_over
from .layout import Layout
from .places import Place, capital_of
from .plan import Area
from .shapes import METRES_PER_DEGREE, middle_of, parts
from .sources import Array, Geometry

PLACES = 320  # on a country's map, besides those that each area is owed
WILDS = 150
TOWN_SCATTER = 300
SHORE_SCATTER = 50  # where the coast may be out by more than the town is from it
SHORE_DOUBT = 1500
MAX_WILD_SCATTER = 4000
WILD_TOWN_GAP = 4000
OFFSHORE_REACH = 15_000
MAX_LATITUDE = 80


Wild = tuple[float, float, int]


class Starts:
    """One map's places, and each area's wild starts."""

    def __init__(self, layout: Layout, gazetteer: Gazetteer, ground: Ground) -> None:
        self.layout, self.gazetteer, self.ground = layout, gazetteer, ground
        self.shapes = [area.shape for area in layout.areas] + [shape for _, shape in layout.land]
        self.pieces, self.owners = shapely.get_parts(self.shapes, return_index=True)
        self.tree = shapely.STRtree(self.pieces)
        towns = defaultdict(list)
        extent = shapely.box(*shapely.total_bounds(self.shapes[: len(layout.areas)])).buffer(0.2)
        copies = [affinity.translate(extent, turn) for turn in (0, 360, -360)]
        for found in np.unique(gazetteer.tree.query(copies)[1]).tolist():
            towns[layout.plan.record(gazetteer.towns[found])].append(gazetteer.towns[found])
        self.places: list[Place] = []
        self.wilds: list[list[Wild]] = []
        total = sum(area.weight for area in layout.areas)
        for index, area in enumerate(layout.areas):
            ranked = towns[area.code] if area.code else []
            share = area.weight / total * layout.plan.detail
            lines = self.lines_of(index)
            self.places += self.places_in(index, ranked, lines, max(4, round(PLACES * share)))
            count = max(4, round(WILDS * share))
            self.wilds.append(self.wilds_in(area, lines, count) if area.weight else [])
            if not self.wilds[-1] and not any(p.area == index and p.scatter for p in self.places):
                area.weight = 0
        self.places.sort(key=lambda place: -place.town.population)

    def lines_of(self, index: int) -> Geometry:
        """The edges of the other land near an area."""
        west, south, east, north = self.shapes[index].bounds
        box = (west - 0.2, south - 0.1, east + 0.2, north + 0.1)
        near = np.unique(
            self.tree.query(shapely.buffer(shapely.envelope(parts(self.shapes[index])), 0.1, 1))[1]
        )
        edges = shapely.boundary(self.pieces[near[self.owners[near] != index]])
        return shapely.MultiLineString(list(shapely.get_parts(shapely.clip_by_rect(edges, *box))))

    def on_grid(self, xy: Array) -> Array:
        xy = np.array(xy, float).reshape(-1, 2)
        xy[:, 0] += np.round((self.layout.middle - xy[:, 0]) / 360) * 360
        return np.round(xy * 1e6 / self.layout.unit) * self.layout.unit / 1e6

    def may_start(self, area: Area, xy: Array) -> Array:
        box = area.start_box or self.layout.plan.frame or (-720, -90, 720, 90)
        is_in = shapely.contains_xy(shapely.box(*box), xy) & (np.abs(xy[:, 1]) < MAX_LATITUDE)
        return is_in & shapely.contains_xy(area.shape, xy)

    def places_in(self, index: int, towns: list[Town], lines: Geometry, count: int) -> list[Place]:
        area = self.layout.areas[index]
        capital = capital_of(area, towns, self.layout)
        towns = towns[: max(count * 3, 60)]
        towns += [capital] if capital and capital not in towns else []
        xy = self.on_grid([(town.lon, town.lat) for town in towns])
        shapely.prepare(area.shape)
        to_edge, to_line = metres_to(area.shape.boundary, xy), metres_to(lines, xy)
        on_land = shapely.contains_xy(area.shape, xy)
        others = np.flatnonzero(~on_land)
        on_land[others[self.tree.query(shapely.points(xy[others]), "intersects")[0]]] = True
        is_offshore = ~on_land & (to_edge < OFFSHORE_REACH) & (to_edge < to_line)
        # A town just over a rough line is still shown; one far from its area is an error.
        is_shown = shapely.contains_xy(area.shape, xy) | (to_edge < OFFSHORE_REACH)
        is_fair = ~is_near(self.ground.unfair, xy, TOWN_SCATTER) & (area.weight > 0)
        clear = is_fair & self.may_start(area, xy)
        chosen = clear & (to_line >= clearance(area) + TOWN_SCATTER)
        if not chosen.any() and clear.any():
            chosen = clear & (to_line >= least_clearance(area) + SHORE_SCATTER)
        if not chosen.any() and lines.is_empty:
            chosen = is_fair & is_offshore
        chosen &= np.cumsum(chosen) <= count
        is_roomy = (to_edge > SHORE_DOUBT) & (to_line >= clearance(area) + TOWN_SCATTER) & on_land
        return [
            Place(
                town, index, town is capital, bool(is_offshore[i]), scatter if chosen[i] else None
            )
            for i, town in enumerate(towns)
            for scatter in [TOWN_SCATTER if is_roomy[i] else SHORE_SCATTER]
            if is_shown[i] and (chosen[i] or i < count * 0.75 or town is capital)
        ]

    def wilds_in(self, area: Area, lines: Geometry, count: int) -> list[Wild]:
        """A small or crowded area has no true wilds, so less is asked of it step by step."""
        xy = self.on_grid(spread_over(area.shape, count * 4 + 30))
        xy = xy[self.may_start(area, xy)]
        xy = xy[~is_near(self.ground.unfair, xy, SHORE_DOUBT / 3)]
        if not len(xy):
            return []
        points = shapely.points((xy[:, 0] + 180) % 360 - 180, xy[:, 1])
        nearest = self.gazetteer.tree.nearest(points)
        apart = (self.gazetteer.xy[nearest] - shapely.get_coordinates(points)) * METRES_PER_DEGREE
        to_town = np.hypot(apart[:, 0] * np.cos(np.radians(xy[:, 1])), apart[:, 1])
        records = [self.layout.plan.record(self.gazetteer.towns[i]) for i in nearest]
        agrees = np.array([code in (area.code, "") for code in records]) | (to_town > 25_000)
        to_edge, to_line = metres_to(area.shape.boundary, xy), metres_to(lines, xy)
        is_wild = ~is_near(self.ground.tame, xy, 500)
        found: list[Wild] = []
        for strictness in (1, 0.4, 0.1, 0):
            gap = clearance(area) if strictness > 0.1 else least_clearance(area)
            rooms = [to_line - gap, to_edge - SHORE_DOUBT * strictness]
            room = np.minimum.reduce([*rooms, to_town - WILD_TOWN_GAP * strictness])
            room = np.minimum(room, MAX_WILD_SCATTER)
            room = np.where(
                is_near(self.ground.unfair, xy, np.maximum(room, 0) + 500),
                np.minimum(room, 0),
                room,
            )
            suits = (room >= 0) & (agrees | (strictness == 0)) & (is_wild | (strictness < 0.4))
            found = [(x, y, int(r)) for (x, y), r in zip(xy[suits], room[suits], strict=True)]
            if len(found) >= 3:
                break
        return sorted(found[:count], key=lambda wild: (round(wild[1]), wild[0]))


def clearance(area: Area) -> float:
    return 2000 if area.has_small_clearance else 5000


def least_clearance(area: Area) -> float:
    """Less than the usual only where the area is too small to keep that from all its lines."""
    largest = max(parts(area.shape), key=lambda part: part.area)
    return min(clearance(area), middle_of(largest)[1] * METRES_PER_DEGREE / 3)
