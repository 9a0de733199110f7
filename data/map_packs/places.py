"""The places of a pack: capitals, and those round the map."""

from dataclasses import dataclass

import numpy as np
import shapely

from . import choices
from .gazetteer import Gazetteer, Town, folded
from .layout import Layout, clipped
from .plan import Area
from .shapes import parts


@dataclass
class Place:
    town: Town
    area: int | None = None
    is_capital: bool = False
    is_offshore: bool = False
    scatter: int | None = None


def capital_of(area: Area, towns: list[Town], layout: Layout) -> Town | None:
    """Also gives the area its capital's name, where it has none and the data leaves no doubt."""
    if area.capital:
        named = [town for town in towns if folded(town.name) == folded(area.capital)]
        found = [town for town in named if town.kind == "PPLC"] or named
        found = found or [town for town in towns if town.kind == "PPLC"]
        return found[0] if found else None
    for kind in layout.plan.capital_kinds if layout.plan.id not in choices.NO_CAPITALS else ():
        found = [town for town in towns if town.kind == kind]
        if found:
            area.capital = found[0].name if len(found) == 1 else ""
            return found[0] if len(found) == 1 else None
    return None


def outside_places(layout: Layout, gazetteer: Gazetteer) -> list[Place]:
    land = shapely.GeometryCollection([shape for _, shape in layout.land])
    disputed = [area.shape for area in layout.areas if area.is_disputed]
    window = shapely.box(-180, -90, 180, 90)
    codes = {area.code for area in layout.areas}
    pieces = [part for shape in [land, *disputed] for part in parts(shape)]
    wrapped = [p if window.contains(p) else clipped(p, window) for p in pieces]
    found = np.unique(gazetteer.tree.query(wrapped, "contains")[1]) if wrapped else []
    towns = [gazetteer.towns[i] for i in found[:2000]]
    outside = [Place(town) for town in towns if layout.plan.record(town) not in codes]
    return outside[: round(90 * min(layout.plan.detail, 2))]
