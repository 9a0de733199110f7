"""What a map is to hold, before any of it is simplified."""

from collections.abc import Callable
from dataclasses import dataclass

from .choices import Box
from .gazetteer import Town
from .sources import Geometry


@dataclass
class Area:
    name: str
    shape: Geometry
    # The code by which GeoNames' records name it.
    code: str = ""
    title: str = ""
    other_names: str = ""
    capital: str = ""
    population: int | None = None
    is_disputed: bool = False
    weight: int = 1
    start_box: Box | None = None
    has_small_clearance: bool = True


@dataclass
class Plan:
    id: str
    name: str
    noun: str
    areas: list[Area]
    # Other land by name, of which the earlier wins where two overlap.
    land: list[tuple[str, Geometry]]
    # The code of the area that a town's own record puts it in.
    record: Callable[[Town], str]
    # The kinds of place that can be an area's capital, the likeliest first.
    capital_kinds: tuple[str, ...]
    country: str = ""
    within: str = ""
    other_names: str = ""
    takes_the: bool = False
    frame: Box | None = None
    # Its share of points and places, beside a country's.
    detail: float = 1
