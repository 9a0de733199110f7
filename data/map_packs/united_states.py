"""The United States by state and each state by county, from the Census Bureau's shapes."""

from collections import Counter
from collections.abc import Iterator

import shapely

from . import spellings
from .plan import Area, Plan
from .shapes import recut, solid
from .sources import Geometry, Sources
from .world import World

TERRITORIES = {"AS", "GU", "MP", "PR", "VI"}
# Valdez-Cordova was split in 2019, and Connecticut's counties gave way to regions in 2022.
REDRAWN = {"02261": ("02063", "02066"), "09": tuple(f"09{n}" for n in range(110, 200, 10))}


def us_plans(sources: Sources, world: World) -> Iterator[Plan]:
    states = [row for row in sources.census_2016("state") if row[0]["stusps"] not in TERRITORIES]
    abroad = world.land_round([], {"US"})
    # Natural Earth's border is not quite the Census Bureau's, and the gap is not sea.
    for code in ("CA", "MX"):
        line = shapely.line_merge(world.shapes[code].boundary & world.shapes["US"].boundary)
        abroad.append((world.name(code), solid(line.buffer(0.04, quad_segs=1, cap_style="flat"))))
    whole = world.area("US", world.shapes["US"])
    yield Plan(
        "us",
        whole.name,
        "state",
        [
            Area(fields["name"], shape, f"US.{fields['stusps']}", other_names=fields["stusps"])
            for fields, shape in states
        ],
        abroad,
        lambda town: town.division,
        ("PPLA", "PPLC"),
        country="us",
        within="North America",
        other_names=whole.other_names,
        takes_the=True,
        detail=2.5,
    )
    counties = current_counties(sources, world)
    for fields, _ in sorted(states, key=lambda row: row[0]["name"]):
        state = fields["stusps"]
        if state == "DC":
            continue
        own = {fips: county for fips, county in counties.items() if fips[:2] == fields["statefp"]}
        yield Plan(
            f"us-{state.lower()}",
            fields["name"],
            spellings.STATE_NOUNS.get(state, "county"),
            county_areas(world, state, own),
            [(other["name"], shape) for other, shape in states if other is not fields] + abroad,
            lambda town: town.county,
            ("PPLA2", "PPLA"),
            country="us",
            within=whole.name,
            other_names=state,
        )


def current_counties(sources: Sources, world: World) -> dict[str, tuple[str, Geometry]]:
    """The counties of 2023, on the finer lines of 2016 wherever those still hold."""
    counties = {row["geoid"]: (row["name"], shape) for row, shape in sources.census_2016("county")}
    coarse = sources.census_2023({fips for new in REDRAWN.values() for fips in new})
    for old, new in REDRAWN.items():
        gone = [counties.pop(fips)[1] for fips in list(counties) if fips.startswith(old)]
        shapes = recut(shapely.union_all(gone), [coarse[fips] for fips in new])
        for fips, shape in zip(new, shapes, strict=True):
            title = world.gazetteer.names[f"US.{'CT' if old == '09' else 'AK'}.{fips[2:]}"]
            counties[fips] = (" ".join(title.split()[:-2]), shape)
    if changed := {fips for fips in counties.keys() ^ coarse.keys() if fips < "57"}:
        raise ValueError(f"these counties are in only one of 2016 and 2023: {sorted(changed)}")
    return counties


def county_areas(world: World, state: str, own: dict[str, tuple[str, Geometry]]) -> list[Area]:
    repeats = Counter(name for name, _ in own.values())
    areas = []
    for fips, (name, shape) in own.items():
        code = f"US.{state}.{fips[2:]}"
        title = world.gazetteer.county_titles.get(fips) or world.gazetteer.names[code]
        if title.endswith(" city"):
            title = f"{name} City"
            name = title if repeats[name] > 1 else name
        elif not title.startswith(name):
            title = f"{name} {'Parish' if state == 'LA' else 'County'}"
        areas.append(Area(name, shape, code, title))
    return areas
