//! The maps that are made from the atlas, and so need no pack.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use geo_vermonter_atlas::{Atlas, Burlington, County, Neighbourhood, Position, Town, TownLines};

use crate::area::Area;
use crate::map::{Map, Origin};
use crate::patch::Patch;
use crate::place::Place;
use crate::point::{Bounds, Point};

impl Map {
    /// Vermont's 14 counties, in the order of [`County::ALL`].
    pub fn vermont() -> Arc<Map> {
        static COUNTIES: LazyLock<Arc<Map>> = LazyLock::new(|| Arc::new(counties()));
        Arc::clone(&COUNTIES)
    }

    /// Burlington's six model-drawn neighbourhoods, in the order of [`Neighbourhood::ALL`].
    pub fn burlington() -> Arc<Map> {
        static CITY: LazyLock<Arc<Map>> = LazyLock::new(|| Arc::new(neighbourhoods()));
        Arc::clone(&CITY)
    }

    /// Vermont's 256 towns. Without `lines` they have no outlines, and the area at a position is
    /// the nearest town in its county.
    pub fn vermont_towns(lines: Option<&TownLines>) -> Map {
        let towns = County::ALL.into_iter().flat_map(|county| Atlas::vermont().towns(county));
        let mut areas: Vec<_> = towns.map(|town| town_area(town, lines)).collect();
        areas.sort_by(|a, b| a.name.cmp(&b.name));
        let map = Map::new("Vermont", ["town", "towns"], areas, Vec::new());
        let Map { frame, diagonal, .. } = *Map::vermont();
        with_places(Map { frame, diagonal, ..in_vermont(Origin::Towns, "us-vt-towns", map) })
    }
}

fn counties() -> Map {
    let atlas = Atlas::vermont();
    let areas = County::ALL.map(|county| Area {
        title: format!("{county} County"),
        capital: Some(atlas.seat(county).to_owned()),
        ..area(county.name(), atlas.outline(county), atlas.label_point(county))
    });
    let map = Map::new("Vermont", ["county", "counties"], areas.into(), Vec::new());
    with_places(in_vermont(Origin::Counties, Map::VERMONT, map))
}

fn neighbourhoods() -> Map {
    let city = Burlington::drawn();
    let areas =
        Neighbourhood::ALL.map(|it| area(it.name(), city.outline(it), city.label_point(it)));
    let map = Map::new("Burlington", ["neighbourhood", "neighbourhoods"], areas.into(), Vec::new());
    in_vermont(Origin::Burlington, "burlington", map)
}

fn in_vermont(origin: Origin, id: &str, map: Map) -> Map {
    Map { origin, id: id.to_owned(), country: Some("us".to_owned()), ..map }
}

fn area(name: &str, ring: &[Position], label: Position) -> Area {
    let patches = vec![Patch::new(vec![points(ring)])];
    Area {
        name: name.to_owned(),
        title: name.to_owned(),
        weight: 1,
        label: label.into(),
        bounds: patches[0].bounds,
        patches,
        ..Area::default()
    }
}

fn points(ring: &[Position]) -> Vec<Point> {
    ring.iter().map(|&at| at.into()).collect()
}

fn town_area(town: &Town, lines: Option<&TownLines>) -> Area {
    let outlines = lines.into_iter().flat_map(TownLines::outlines);
    let own = outlines.filter(|&(id, _)| id == town.id());
    let mut rings: Vec<_> = own.map(|(_, ring)| Patch::new(vec![points(ring)])).collect();
    rings.sort_by_cached_key(|ring| Reverse(ring.size()));
    // The lines do not say which rings are holes.
    let mut patches: Vec<Patch> = Vec::new();
    for ring in rings {
        let middle = ring.middle();
        match patches.iter_mut().find(|outer| middle.is_some_and(|at| outer.holds(at))) {
            Some(outer) => *outer = Patch::new([&outer.rings[..], &ring.rings].concat()),
            None => patches.push(ring),
        }
    }
    let area = Area::new(town.name().to_owned(), patches);
    if area.weight > 0 {
        return area;
    }
    let label = town.point().into();
    Area { weight: 1, label, bounds: Bounds::around([label]), ..area }
}

fn with_places(mut map: Map) -> Map {
    let places = Atlas::vermont().places().iter().map(|place| {
        let area = map.area_at(place.position());
        let seats = area.and_then(|area| map.areas[area].capital()).unwrap_or("");
        let is_seat = |seat: &str| seat.strip_suffix(" City").unwrap_or(seat) == place.name();
        Place {
            population: place.population(),
            area,
            is_settlement: place.is_settlement(),
            is_capital: seats.split(" and ").any(|seat| seat == place.name() || is_seat(seat)),
            ..Place::new(place.name().to_owned(), place.position())
        }
    });
    let mut places: Vec<_> = places.collect();
    places.sort_by_key(|place| Reverse((place.population, place.is_settlement)));
    map.places = places;
    map
}
