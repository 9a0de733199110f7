"""Each country's map: Natural Earth's divisions, joined and named as GeoNames has them."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from . import choices, spellings
from .gazetteer import Town, folded
from .names import other_names, short_name
from .plan import Area, Plan
from .shapes import joined
from .sources import Row
from .world import WELL_DRAWN, World

LEAST_AGREEMENT = 0.85
# An overseas area is a third as likely as another, or France would often be far from France.
HOME_WEIGHT = 3


def country_plans(world: World, left_out: dict[str, str]) -> Iterator[Plan]:
    """Notes in `left_out` why a country has no divisions."""
    for code in sorted(set(world.shapes) - choices.UNINHABITED - {"US"}):
        whole = world.area(code, world.shapes[code])
        groups, strays, fault = grouped(world, code)
        if fault:
            left_out[whole.name] = fault
            areas, strays = [whole], []
        else:
            areas = divisions(world, code, groups) + world.disputed_areas({code})
        continent = next(n for n, c, _ in choices.CONTINENTS.values() if c == world.continent(code))
        yield Plan(
            code.lower(),
            whole.name,
            "country" if fault else spellings.NOUNS.get(code, "region"),
            areas,
            [("", shape) for _, shape in strays] + world.land_round(areas, {code}),
            country_of if fault else division_of,
            ("PPLC",) if fault else ("PPLA", "PPLC"),
            country=code.lower(),
            within=continent,
            other_names=whole.other_names,
            takes_the=code in spellings.TAKE_THE or whole.name.endswith("Islands") or code == "IM",
        )


def country_of(town: Town) -> str:
    return town.country


def division_of(town: Town) -> str:
    return town.country if town.country in choices.OVERSEAS.values() else town.division


def grouped(world: World, code: str) -> tuple[dict[str, list[Row]], list[Row], str]:
    """The units in each of GeoNames' divisions, the islands in none, and what is wrong."""
    names = {
        key: name
        for key, name in world.gazetteer.names.items()
        if key.rpartition(".")[0] == code and name not in choices.IGNORED_DIVISIONS
    }
    if len(names) < 2 or len(world.divisions[code]) < 2:
        return {}, [], "no divisions in the data"
    contested = {unit for units, _ in choices.DISPUTED.values() for unit in units.split()}
    groups: dict[str, list[Row]] = defaultdict(list)
    strays, agreeing, total = [], 0, 0
    for fields, shape in world.divisions[code]:
        towns = world.gazetteer.within(shape)
        votes = Counter(town.division for town in towns if town.division in names)
        key = choices.OVERSEAS.get(fields["iso_3166_2"]) or division_for(fields, votes, names)
        if fields["iso_3166_2"] in contested:
            names.pop(key, None)
        elif key:
            groups[key].append((fields, shape))
            agreeing, total = agreeing + votes[key], total + votes.total()
        else:
            strays.append((fields, shape))
    strays = [stray for stray in strays if not join_neighbour(stray, groups)]
    missing = sorted(name for key, name in names.items() if key not in groups)
    if code in choices.UNSOUND:
        return {}, [], choices.UNSOUND[code]
    if missing:
        return {}, [], f"lacks {len(missing)} of GeoNames' {len(names)}, such as {missing[0]}"
    if agreeing < LEAST_AGREEMENT * total:
        return {}, [], f"only {100 * agreeing // total}% of places agree with the lines"
    return groups, strays, ""


def division_for(fields: dict[str, str], votes: Counter[str], names: dict[str, str]) -> str:
    """By name where its towns do not deny that, and otherwise by where most of them are."""
    if fields["adm1_code"] in choices.DIVISION_CODES:
        return choices.DIVISION_CODES[fields["adm1_code"]]
    if fields["iso_3166_2"] == "UA-30":
        return "UA.12"  # Kyiv, which has its region's name
    own = {folded(fields[key] or "") for key in ("name", "name_en", "gn_name")}
    namesakes = [
        key for key, name in names.items() if own & {folded(name), folded(short_name(name))}
    ]
    linked = fields["gn_a1_code"] if fields["gn_a1_code"] in names else ""
    if linked in namesakes:
        return linked
    if len(namesakes) == 1 and (votes[namesakes[0]] or not votes):
        return namesakes[0]
    return votes.most_common(1)[0][0] if votes else linked


def join_neighbour(stray: Row, groups: dict[str, list[Row]]) -> bool:
    """A unit with no town goes with the division that it borders most."""
    edge = stray[1].boundary
    shares = ((sum((edge & it).length for _, it in rows), key) for key, rows in groups.items())
    shared, key = max(shares, default=(0, ""))
    if shared:
        groups[key].append(stray)
    return bool(shared)


def divisions(world: World, code: str, groups: dict[str, list[Row]]) -> list[Area]:
    full = {key: world.gazetteer.names.get(key) or world.name(key) for key in groups}
    repeats = Counter(map(short_name, full.values()))
    areas = []
    for key, rows in groups.items():
        name = short_name(full[key]) if repeats[short_name(full[key])] == 1 else full[key]
        fields = max(rows, key=lambda row: row[1].area)[0]
        if len(rows) == 1:
            others = [fields[column] for column in ("name", "name_en", "name_local")]
            others += world.local_names(code, fields)
        else:
            others = [fields["region"] if code in ("ES", "FR", "IT") else None]
        areas.append(
            Area(
                name,
                world.undisputed(joined([shape for _, shape in rows])),
                key,
                other_names=other_names(
                    name, [*others, full[key], spellings.LOCAL_NAMES.get(name)]
                ),
                weight=HOME_WEIGHT if "." in key else 1,
                has_small_clearance=code in WELL_DRAWN,
            )
        )
    return areas
