"""Writes roads.tsv, the roads of Vermont's chart, from Natural Earth's North American roads."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely import affinity

from .sources import Geometry, Sources

DATA = Path(__file__).resolve().parents[1]
REGION = shapely.box(-74.2, 42.2, -70.8, 45.5)
METRES = (80_200.0, 111_130.0)  # in a degree east and a degree north, in Vermont
STEPS_PER_DEGREE = 2_500
# How far from the border roads are kept, and how far they may stray from the source, in metres.
REACH, MINOR_REACH = 44_000, 3_000
TOLERANCE, OUTSIDE_TOLERANCE = 70, 260
LONGEST_BRIDGE = 3_000

FREEWAY, MAIN, NUMBERED, MINOR = range(4)
STATES = {"Vermont": "VT", "New Hampshire": "NH", "New York": "NY", "Massachusetts": "MA"}
# The source drops the letter from these routes (7A, 22A), which would make their numbers false.
LOST_LETTERS = {"VT 2", "VT 4", "VT 5", "VT 7", "VT 22"}


def road_class(record: dict[str, Any]) -> int:
    if record["type"] in ("Freeway", "Tollway"):
        return FREEWAY
    if record["type"] == "Primary" or record["class"] == "Federal":
        return MAIN
    return NUMBERED if record["class"] == "State" else MINOR


def route(record: dict[str, Any]) -> str:
    prefix = STATES.get(record["state"]) if record["class"] == "State" else record["prefix"]
    if not prefix or not record["number"][:1].isdigit() or record["country"] == "Canada":
        return ""
    name = f"I-{record['number']}" if prefix == "I" else f"{prefix} {record['number']}"
    return "" if name in LOST_LETTERS else name


def encoded(line: Iterable[tuple[float, float]]) -> str:
    """A line in metres, as an encoded polyline."""
    text, last = "", (0, 0)
    for x, y in line:
        at = (round(y / METRES[1] * STEPS_PER_DEGREE), round(x / METRES[0] * STEPS_PER_DEGREE))
        for step in (at[0] - last[0], at[1] - last[1]) if at != last else ():
            bits = ~(step << 1) if step < 0 else step << 1
            while bits >= 32:
                text += chr(95 + bits % 32)
                bits //= 32
            text += chr(63 + bits)
        last = at
    return text


def outline(table: str, name: str) -> Geometry:
    """The polygon in a named row of one of Vermont's tables, in metres."""
    rows = (row.split("\t") for row in (DATA / table).read_text().splitlines())
    rings = []
    for field in next(row for row in rows if row[0] == name)[1:]:
        micro = np.array([step.split(",") for step in field.split()], int).cumsum(axis=0)
        rings.append(micro[:, ::-1] / 1e6 * METRES)
    return shapely.Polygon(rings[0], rings[1:]).simplify(200)


def write_roads(sources: Sources) -> None:
    vermont, lake = outline("border.tsv", "Vermont"), outline("lakes.tsv", "Lake Champlain")
    near, reach = vermont.buffer(MINOR_REACH), vermont.buffer(REACH)
    routes: dict[tuple[int, str], list[Geometry]] = defaultdict(list)
    for record, shape in sources.natural_earth("roads_north_america"):
        if record["type"] == "Ferry" or record["class"] == "U/C" or not REGION.intersects(shape):
            continue
        line = affinity.scale(shape, *METRES, origin=(0, 0))
        kind = road_class(record)
        # The source files some of the lake's ferries as roads.
        if kind > MAIN and (line & lake).length > LONGEST_BRIDGE:
            continue
        if line.intersects(vermont if kind == MINOR else reach):
            routes[kind, route(record)] += list(shapely.get_parts(line & reach))

    rows = []
    for (kind, name), pieces in sorted(routes.items()):
        lines = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(pieces)))
        fields = [
            encoded(line.simplify(TOLERANCE if close else OUTSIDE_TOLERANCE).coords)
            for line in sorted(lines, key=lambda line: line.bounds)
            for close in [(line & near).length > line.length / 3]
            if line.length > 2 * TOLERANCE
        ]
        if fields:
            rows.append(f"{kind}\t{name}\t{' '.join(fields)}\n")
    (DATA / "roads.tsv").write_bytes("".join(rows).encode())
