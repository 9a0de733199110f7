//! Makes a map from a player's own areas and places.

use std::collections::{BTreeMap, BTreeSet};

use geo_vermonter_atlas::Position;

use crate::area::Area;
use crate::error::BadMap;
use crate::map::{MAX_NAME_CHARS, Map, diagonal_of};
use crate::matching::words;
use crate::pack::own_id;
use crate::patch::Patch;
use crate::place::Place;
use crate::point::{Bounds, POLE, Point, TURN};
use crate::seam;

/// Microdegrees: about half a kilometre.
const PLACES_MARGIN: i32 = 5_000;
/// Room for the number that tells namesakes apart.
const NUMBER_CHARS: usize = 10;

type Rings = Vec<Vec<Position>>;

impl Map {
    /// A player's own map. An area is a name and polygons, and a polygon is its outer ring and then
    /// its holes, closed or not. A side goes the short way round the globe.
    ///
    /// Names are tidied, cut to length, and numbered where they repeat. With no areas the map is
    /// a list of places, and a start is exactly one of them.
    ///
    /// # Errors
    /// If an area has no outline, or there is nowhere to start.
    pub fn own(
        name: &str,
        areas: Vec<(String, Vec<Rings>)>,
        places: Vec<(String, Position)>,
    ) -> Result<Map, BadMap> {
        let names = unique(areas.iter().map(|(name, _)| name.as_str()));
        let shapes: Vec<Vec<_>> = areas
            .into_iter()
            .map(|(_, polygons)| polygons.iter().filter_map(|it| seam::joined_up(it)).collect())
            .collect();
        if let Some(index) = shapes.iter().position(Vec::is_empty) {
            return Err(BadMap::NoOutline(names[index].clone()));
        }
        let outers = shapes.iter().flatten().map(|rings| Bounds::around(rings[0].iter().copied()));
        let points = || places.iter().map(|&(_, at)| Point::from(at));
        let west = seam::west_end(outers.chain(points().map(|at| Bounds::around([at]))).collect());
        let spread =
            points().map(|at| Point { x: at.x + if at.x < west { TURN } else { 0 }, ..at });
        let round_places = Bounds::around(spread);

        let area = |(name, polygons): (String, Vec<_>)| {
            Area::new(name, polygons.into_iter().map(|rings| patch(rings, west)).collect())
        };
        let mut areas: Vec<_> = names.into_iter().zip(shapes).map(area).collect();
        areas.sort_by_cached_key(|area| sort_key(&area.name));
        let numbered = places.into_iter().zip(1..);
        let places: Vec<_> = numbered
            .map(|((name, at), n)| Place::new(tidy(&name, &format!("Place {n}")), at))
            .collect();
        if areas.iter().all(|area| area.weight == 0) && (places.is_empty() || !areas.is_empty()) {
            return Err(BadMap::Empty);
        }

        let mut map = Map::new(&tidy(name, "My map"), ["area", "areas"], areas, places);
        if map.areas.is_empty() {
            (map.frame, map.diagonal) = (with_margin(round_places), diagonal_of(round_places));
        }
        for index in 0..map.places.len() {
            map.places[index].area = map.area_at(map.places[index].position);
            map.places[index].scatter = Some(0);
        }
        map.id = own_id(&map.to_pack());
        Ok(map)
    }
}

fn patch(mut rings: Vec<Vec<Point>>, west: i32) -> Patch {
    if rings[0].iter().any(|at| at.x < west) {
        rings.iter_mut().for_each(|ring| seam::move_east(ring, TURN));
    }
    Patch::new(rings)
}

/// So that a single place, or a row of them, still has a frame with an inside.
fn with_margin(bounds: Bounds) -> Bounds {
    let moved = |at: Point, by: i32| Point { x: at.x + by, y: (at.y + by).clamp(-POLE, POLE) };
    Bounds {
        south_west: moved(bounds.south_west, -PLACES_MARGIN),
        north_east: moved(bounds.north_east, PLACES_MARGIN),
    }
}

/// Accents and case aside, and with "Ward 2" before "Ward 10".
fn sort_key(name: &str) -> Vec<String> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let padded = |word: String| if is_number(&word) { format!("{word:0>20}") } else { word };
    words(name).into_iter().map(padded).collect()
}

fn tidy(name: &str, if_empty: &str) -> String {
    let parts = name.split(|it: char| it.is_whitespace() || it.is_control());
    let spaced = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if spaced.is_empty() { if_empty.to_owned() } else { cut(&spaced, MAX_NAME_CHARS) }
}

fn cut(name: &str, chars: usize) -> String {
    name.chars().take(chars).collect::<String>().trim_end().to_owned()
}

fn unique<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let (mut taken, mut counts) = (BTreeSet::new(), BTreeMap::new());
    let numbered = names.zip(1..).map(|(name, number)| {
        let mut name = tidy(name, &format!("Area {number}"));
        let stem = cut(&name, MAX_NAME_CHARS - NUMBER_CHARS);
        while !taken.insert(name.clone()) {
            let count = counts.entry(stem.clone()).or_insert(1_u32);
            *count += 1;
            name = format!("{stem} ({count})");
        }
        name
    });
    numbered.collect()
}
