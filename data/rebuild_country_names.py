#!/usr/bin/env python3
"""Rebuilds each language's names for the countries, the continents and the US states.

Needs micromamba, pip, npm and the packages in requirements.txt. The English is that of the packs in
data/maps/, so run it again whenever a name changes there.
"""

import argparse
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from map_packs import choices, spellings
from map_packs.gazetteer import Gazetteer, folded
from map_packs.names import shown
from map_packs.sources import Sources
from map_packs.world import World

MESSAGES = Path(__file__).resolve().parents[1] / "crates/language/messages"
HEADING = "### Written by data/rebuild_country_names.py, from Natural Earth, model-corrected."

# What Natural Earth lacks, has out of date or gives in its long form. Model-written.
CORRECTIONS = {
    "World": {"fr": "Monde", "es": "Mundo"},
    "Africa": {"fr": "Afrique", "es": "África"},
    "Asia": {"fr": "Asie", "es": "Asia"},
    "Europe": {"fr": "Europe", "es": "Europa"},
    "North America": {"fr": "Amérique du Nord", "es": "América del Norte"},
    "South America": {"fr": "Amérique du Sud", "es": "América del Sur"},
    "Oceania": {"fr": "Océanie", "es": "Oceanía"},
    "Abkhazia": {"fr": "Abkhazie", "es": "Abjasia"},
    "Azad Kashmir": {"fr": "Azad Cachemire", "es": "Cachemira Azad"},
    "Crimea": {"fr": "Crimée", "es": "Crimea"},
    "Golan Heights": {"fr": "Plateau du Golan", "es": "Altos del Golán"},
    "Northern Cyprus": {"es": "Chipre del Norte"},
    "Åland Islands": {"fr": "Îles Åland", "es": "Islas Åland"},
    "China": {"fr": "Chine"},
    "Czechia": {"es": "Chequia"},
    "Eswatini": {"es": "Esuatini"},
    "Micronesia": {"fr": "Micronésie", "es": "Micronesia"},
    "Myanmar": {"fr": "Myanmar", "es": "Myanmar"},
    "New York": {"fr": "New York"},
    "Pitcairn Islands": {"fr": "Îles Pitcairn"},
    "Sint Maarten": {"fr": "Sint Maarten", "es": "Sint Maarten"},
    "Taiwan": {"es": "Taiwán"},
}

Fields = dict[str, Any]


def places(sources: Sources, world: World) -> Iterator[tuple[str, Fields]]:
    """Each English name, with Natural Earth's fields for it. Georgia comes twice."""
    units = {row["adm0_a3"]: row for row, _ in sources.natural_earth("admin_0_countries")}
    units |= {row["iso_3166_2"]: row for rows in world.divisions.values() for row, _ in rows}
    yield "World", {}
    yield from ((name, {}) for name, _, _ in choices.CONTINENTS.values())
    yield from ((world.name(code), fields) for code, fields in world.fields.items())
    yield from ((world.name(code), units[unit]) for unit, code in choices.OVERSEAS.items())
    for name, (parts, _) in choices.DISPUTED.items():
        yield name, units.get(parts.partition(" ")[0], {})
    yield from ((row["name"], row) for row, _ in world.divisions["US"] if row["postal"] != "DC")


def in_sentences(world: World) -> dict[str, str]:
    """What `Map::name_in_sentence` makes of a name, where that differs."""
    codes = world.fields.keys() - choices.UNINHABITED
    names = {world.name(code) for code in spellings.TAKE_THE | {"IM"}}
    names |= {name for name in map(world.name, codes) if name.endswith("Islands")}
    return {"World": "the world"} | {name: f"the {name}" for name in names}


def name_in(tag: str, english: str, fields: Fields) -> str:
    if tag == "en":
        return shown(english)
    name = CORRECTIONS.get(english, {}).get(tag) or fields.get(f"name_{tag}")
    if not name:
        raise ValueError(f'Natural Earth has no "{tag}" for {english}; add it to CORRECTIONS')
    return shown(name[0].upper() + name[1:]).replace("'", "\u2019")


def message_id(english: str) -> str:
    return "country-" + "-".join(folded(word) for word in re.findall(r"\w+", english))


def rebuild(sources: Sources) -> None:
    world = World(sources, Gazetteer(sources))
    found: dict[str, Fields] = {}
    for english, fields in places(sources, world):
        found.setdefault(english, fields)
    longer = in_sentences(world)
    for folder in sorted(MESSAGES.iterdir()):
        tag, lines = folder.name, []
        for english, fields in found.items():
            name = name_in(tag, english, fields)
            lines.append(f"{message_id(english)} = {name}")
            if form := longer.get(english):
                lines.append(f"{message_id(form)} = {shown(form) if tag == 'en' else name}")
        text = "\n".join([HEADING, "", *sorted(lines), ""])
        (folder / "from-english/countries.ftl").write_bytes(text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="keep the downloads in this folder")
    with tempfile.TemporaryDirectory() as scratch:
        folder = parser.parse_args().cache or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        rebuild(Sources(folder.resolve()))


if __name__ == "__main__":
    main()
