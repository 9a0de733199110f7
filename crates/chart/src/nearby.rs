//! What is near a place: a settlement, named water and a summit.

use geo_vermonter_atlas::{Mercator, Position};

use crate::curve::Curve;
use crate::land::Land;
use crate::scene::Scene;
use crate::sheet::Point;

/// Further off than these, in metres, a thing says nothing about a place.
const PLACE_REACH: u32 = 300_000;
const WATER_REACH: u32 = 50_000;
const SUMMIT_REACH: u32 = 80_000;

/// What is near a place. Each is `None` if nothing is near enough to be worth saying.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nearby {
    /// The nearest settlement.
    pub place: Option<Near>,
    /// The nearest river or lake that has a name.
    pub water: Option<Near>,
    /// The nearest named summit.
    pub summit: Option<Near>,
}

/// One thing that is near a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Near {
    /// Its name.
    pub name: String,
    /// To the nearest point of it; 0 if the place is on it.
    pub metres: u32,
    /// A settlement's population, or a summit's height in metres.
    pub figure: Option<u32>,
}

/// The nearest of what has been offered.
struct Search {
    from: Position,
    reach: u32,
    found: Option<Near>,
}

impl Search {
    fn all(from: Position) -> [Self; 3] {
        [PLACE_REACH, WATER_REACH, SUMMIT_REACH].map(|reach| Self { from, reach, found: None })
    }

    fn offer(&mut self, name: &str, at: Position, figure: Option<u32>) {
        let metres = self.from.great_circle_to(at);
        if metres < self.reach && !name.is_empty() {
            (self.reach, self.found) = (metres, Some(Near { name: name.into(), metres, figure }));
        }
    }
}

pub fn in_vermont(land: &Land, at: Position) -> Nearby {
    let [mut place, mut water, mut summit] = Search::all(at);
    for village in land.places.iter().filter(|place| !place.is_mid_point) {
        place.offer(village.name, village.at, Some(village.population).filter(|&count| count > 0));
    }
    let on_sheet = Point::from(at);
    let nearest = |curve: &Curve| curve.points[curve.nearest(on_sheet).0].position();
    for lake in land.lakes.iter().filter(|lake| !lake.name.is_empty()) {
        for ring in lake.rings() {
            water.offer(&lake.name, nearest(ring), None);
        }
        if lake.holds(on_sheet) {
            water.offer(&lake.name, at, None);
        }
    }
    for river in &land.rivers {
        water.offer(&river.name, nearest(&river.course), None);
    }
    for top in &land.summits {
        summit.offer(&top.name, top.at.0.position(), Some((top.feet * 0.3048).round() as u32));
    }
    Nearby { place: place.found, water: water.found, summit: summit.found }
}

pub fn on_map(scene: &Scene, at: Position) -> Nearby {
    let [mut place, mut water, mut summit] = Search::all(at);
    let features = scene.features();
    let places = scene.map.places().iter().chain(scene.outside_places());
    for town in places.filter(|place| place.is_settlement()) {
        place.offer(town.name(), town.position(), town.population());
    }
    let here = Mercator::from(at);
    let reach = 1.5 * f64::from(WATER_REACH) / here.metres_per_unit();
    for (shapes, closed) in [(&features.lakes, true), (&features.rivers, false)] {
        for shape in shapes.iter().filter(|shape| !shape.name.is_empty()) {
            let [min, max] = shape.bounds;
            let here = Mercator { x: here.x + (0.5 * (min.x + max.x) - here.x).round(), ..here };
            if (min.x - here.x).max(here.x - max.x).max(min.y - here.y).max(here.y - max.y) < reach
            {
                water.offer(
                    &shape.name,
                    nearest_of(&shape.parts, closed, here).map_or(at, Mercator::position),
                    None,
                );
            }
        }
    }
    for top in &features.summits {
        summit.offer(&top.name, top.position, u32::try_from(top.metres).ok());
    }
    Nearby { place: place.found, water: water.found, summit: summit.found }
}

/// The nearest point of some lines or rings, or `None` if `here` is inside the rings.
pub fn nearest_of(parts: &[Vec<Mercator>], closed: bool, here: Mercator) -> Option<Mercator> {
    let (mut least, mut nearest, mut inside) = (f64::MAX, here, false);
    for part in parts {
        for (from, to) in
            part.iter().zip(part.iter().skip(1).chain(part.first().filter(|_| closed)))
        {
            let (east, south) = (to.x - from.x, to.y - from.y);
            let along = (here.x - from.x) * east + (here.y - from.y) * south;
            let share = (along / (east * east + south * south).max(1e-30)).clamp(0.0, 1.0);
            let at = Mercator { x: from.x + east * share, y: from.y + south * share };
            let apart = (at.x - here.x).powi(2) + (at.y - here.y).powi(2);
            if apart < least {
                (least, nearest) = (apart, at);
            }
            inside ^= (from.y > here.y) != (to.y > here.y)
                && from.x + east * (here.y - from.y) / south > here.x;
        }
    }
    (!closed || !inside).then_some(nearest)
}
