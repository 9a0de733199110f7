#!/usr/bin/env python3
"""Rebuilds the packs in data/maps/ from pinned packages.

Needs micromamba, pip, npm and the packages in requirements.txt. docs/developers/maps.md gives the
format and the method.
"""

import argparse
import tempfile
from pathlib import Path

from map_packs.countries import country_plans
from map_packs.features import Features
from map_packs.gazetteer import Gazetteer, folded
from map_packs.ground import Ground
from map_packs.layout import lay_out
from map_packs.marble import write_marble
from map_packs.packing import pack, thumbnail, thumbnails
from map_packs.sources import Sources
from map_packs.starts import Starts
from map_packs.united_states import us_plans
from map_packs.vermont_roads import write_roads
from map_packs.world import World

MAPS = Path(__file__).resolve().parent / "maps"
VERMONT = "us-vt"  # The game makes it from counties.tsv.


def rebuild(sources: Sources, only: list[str]) -> None:
    gazetteer = Gazetteer(sources)
    world = World(sources, gazetteer)
    features, ground = Features(sources, world), Ground(sources, world.quiet)
    left_out: dict[str, str] = {}
    nation, *states = us_plans(sources, world)
    countries = sorted([nation, *country_plans(world, left_out)], key=lambda it: folded(it.name))
    listings, outlines = [], {}
    for plan in [*world.plans(), *countries, *states]:
        if only and plan.id not in only:
            continue
        layout = lay_out(plan, gazetteer)
        outlines[plan.id] = thumbnail(layout)
        listings.append([plan.id, plan.name, plan.within, str(len(layout.areas)), plan.other_names])
        if plan.id != VERMONT:
            packed = pack(layout, Starts(layout, gazetteer, ground), features.within(layout))
            (MAPS / f"{plan.id}.bin").write_bytes(packed)
            print(f"{plan.id}: {len(layout.areas)} areas, {len(packed)} bytes", flush=True)
    if not only:
        (MAPS / "thumbnails.bin").write_bytes(thumbnails(outlines))
        write_table("catalogue.tsv", listings)
        write_table("undivided.tsv", sorted(map(list, left_out.items())))
        write_marble(sources)
        write_roads(sources)


def write_table(name: str, rows: list[list[str]]) -> None:
    (MAPS / name).write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="keep the downloads in this folder")
    parser.add_argument("ids", nargs="*", help="rebuild only these packs, and not the catalogue")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.cache or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        rebuild(Sources(folder.resolve()), arguments.ids)


if __name__ == "__main__":
    main()
