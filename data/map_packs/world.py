"""The countries and the disputed territories, and the maps that are made of whole countries."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import shapely

from . import choices, spellings
from .gazetteer import Gazetteer
from .names import other_names
from .plan import Area, Plan
from .shapes import joined, solid
from .sources import Geometry, Row, Sources

# Lines in these are good to 2 km, and elsewhere to 5 km.
WELL_DRAWN = {"US", "FR", "DE"}


class World:
    """Natural Earth's countries, less what is disputed."""

    def __init__(self, sources: Sources, gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self.fields: dict[str, dict[str, Any]] = {}
        self.unclaimed: list[tuple[str, Geometry]] = []
        pieces, codes = defaultdict(list), {}
        countries = sources.natural_earth("admin_0_countries")
        contested = {unit for units, _ in choices.DISPUTED.values() for unit in units.split()}
        for fields, shape in sorted(countries, key=lambda row: -row[1].area):
            code: str = choices.PART_OF.get(fields["adm0_a3"]) or fields["iso_a2_eh"]
            if fields["adm0_a3"] in contested:
                continue
            if code in ("-99", "AQ"):
                self.unclaimed.append((fields["name"], shape))
            else:
                codes[fields["adm0_a3"]] = code
                self.fields.setdefault(code, fields)
                pieces[code].append(shape)
        self.shapes = {code: joined(shapes) for code, shapes in pieces.items()}
        self.shapes["VA"] = shapely.Polygon(choices.VATICAN)
        self.divisions: dict[str, list[Row]] = defaultdict(list)
        for row in sources.natural_earth("admin_1_states_provinces_lakes"):
            self.divisions[codes.get(row[0]["adm0_a3"], "")].append(row)

        self.disputed = {
            name: shapely.union_all(
                [shape for fields, shape in countries if fields["adm0_a3"] in units.split()]
                + self.division_shapes(units.split())
            )
            for name, (units, _) in choices.DISPUTED.items()
        }
        self.disputed["Golan Heights"] = solid(self.shapes["IL"] & shapely.Polygon(choices.GOLAN))
        self.disputed["Western Sahara"] |= self.shapes["MA"] & shapely.box(*choices.WESTERN_SAHARA)
        self.contested = shapely.union_all(list(self.disputed.values()))
        shapely.prepare(self.contested)
        self.shapes = {code: self.undisputed(shape) for code, shape in self.shapes.items()}
        boxes = [shapely.box(*box) for box in choices.QUIET_BOXES.values()]
        quiet = self.division_shapes(choices.QUIET_DIVISIONS)
        self.quiet = shapely.union_all([*boxes, *quiet, self.contested])

    def division_shapes(self, codes: Iterable[str]) -> list[Geometry]:
        rows = (row for rows in self.divisions.values() for row in rows)
        return [shape for fields, shape in rows if fields["iso_3166_2"] in codes]

    def undisputed(self, shape: Geometry) -> Geometry:
        """The two layers differ a little at coasts, which would leave crumbs."""
        if not self.contested.intersects(shape):
            return shape
        left = solid(shape - self.contested).geoms
        return shapely.MultiPolygon(
            [part for part in left if part.area > 0.02 or part.distance(self.contested) > 0.01]
        )

    def name(self, code: str) -> str:
        usual = self.fields.get(code, {}).get("name_en") or self.gazetteer.countries[code]["name"]
        return spellings.COUNTRY_NAMES.get(code, usual)

    def local_names(self, code: str, fields: dict[str, Any]) -> list[str | None]:
        languages = self.gazetteer.countries[code]["languages"].split(",")[:3]
        spoken = [language[:2] for language in languages if language[2:3] in ("", "-")]
        return [fields.get(f"name_{language}") for language in spoken]

    def continent(self, code: str) -> str:
        return choices.OTHER_CONTINENT.get(code, self.gazetteer.countries[code]["continentcode"])

    def area(self, code: str, shape: Geometry) -> Area:
        record, fields = self.gazetteer.countries[code], self.fields.get(code, {})
        others = [record["name"], fields.get("name_en"), *self.local_names(code, fields)]
        # By the fourth root of its extent: Russia is 64, France 27, Malta 4 and Tuvalu 2.
        weight = max(1, round(math.sqrt(math.sqrt(record["areakm2"]))))
        return Area(
            self.name(code),
            shape,
            code,
            other_names=other_names(self.name(code), [*others, spellings.ALIASES.get(code)]),
            capital=record["capital"].strip(),
            population=record["population"] or None,
            weight=0 if code in choices.UNINHABITED else weight,
        )

    def disputed_areas(self, countries: set[str] | None) -> list[Area]:
        return [
            Area(name, self.disputed[name], is_disputed=True, weight=0)
            for name, (_, claimants) in choices.DISPUTED.items()
            if countries is None or countries & set(claimants.split())
        ]

    def land_round(self, areas: list[Area], codes: set[str]) -> list[tuple[str, Geometry]]:
        taken = {area.name for area in areas if area.is_disputed}
        return [
            *((name, shape) for name, shape in self.disputed.items() if name not in taken),
            *((self.name(code), shape) for code, shape in self.shapes.items() if code not in codes),
            *self.unclaimed,
        ]

    def plans(self) -> Iterator[Plan]:
        areas = [self.area(code, shape) for code, shape in self.shapes.items()]
        yield Plan(
            "world",
            "World",
            "country",
            areas + self.disputed_areas(None),
            self.unclaimed,
            lambda town: choices.PARENTS.get(town.country, town.country),
            ("PPLC",),
            other_names="Earth|Globe",
            detail=22,
        )
        for map_id in choices.CONTINENTS:
            yield self.continent_plan(map_id)

    def continent_plan(self, map_id: str) -> Plan:
        name, continent, frame = choices.CONTINENTS[map_id]
        codes = {code for code in self.shapes if self.continent(code) == continent}
        codes -= choices.UNINHABITED
        areas = [self.area(code, self.shapes[code]) for code in sorted(codes - {"RU"})]
        for division, code in choices.OVERSEAS.items():
            if self.continent(code) == continent and continent != "EU":
                areas.append(self.area(code, self.division_shapes([division])[0]))
        if continent in ("EU", "AS"):
            west, east = (0, choices.URALS) if continent == "EU" else (choices.URALS, 180)
            areas.append(replace(self.area("RU", self.shapes["RU"]), start_box=(west, 0, east, 90)))
        areas += self.disputed_areas(codes)
        land = self.land_round(areas, codes | {area.code for area in areas})
        return Plan(
            map_id,
            name,
            "country",
            areas,
            land,
            lambda town: "NO" if town.country == "SJ" else town.country,
            ("PPLC",),
            frame=frame,
            detail=3,
        )
