//! Draws where a round starts: an area first, and then a point in it.
//!
//! A seed must give the same start on every platform and in every release. No loop is open-ended.

use geo_vermonter_atlas::{Atlas, Burlington, Position};

use crate::area::Area;
use crate::dice::Dice;
use crate::map::{Map, Origin};
use crate::patch::Patch;
use crate::point::{METRES_PER_MICRODEGREE, Point};

/// An area of a player's own map may lie wholly under smaller ones.
const AREA_TRIES: usize = 16;
const POINT_TRIES: u32 = 24;
/// How many latitudes a point is chosen among, which makes the odds nearly even by area.
const ROWS: usize = 8;
/// The most that a start keeps from the lines of a player's own map.
const OWN_CLEARANCE_METRES: f64 = 300.0;
/// The atlas draws from all its areas, so one area takes many tries.
const ATLAS_TRIES: usize = 8_192;
/// Web Mercator, and so all imagery, ends here.
const MAX_LAT: i32 = 85_000_000;

/// The kind of ground that a round starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// In or near a place, if the map has any.
    Settled,
    /// On land, away from places.
    Wild,
}

/// Where a round starts, and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The spot.
    pub position: Position,
    /// The area that it lies in. `None` only on a map that is a list of places.
    pub area: Option<usize>,
    /// The place that it was drawn near.
    pub place: Option<usize>,
}

impl Map {
    /// A fair start. Areas are equally likely, except that on the world and the continents a
    /// large country is likelier than a small one.
    pub fn draw_start(&self, seed: u64, terrain: Terrain) -> Start {
        if let Some(start) = self.draw_from_atlas(seed, terrain) {
            return start;
        }
        let mut dice = Dice::new(seed);
        if self.areas.is_empty() {
            let place = dice.below(self.places.len() as u64) as usize;
            return Start { position: self.places[place].position, area: None, place: Some(place) };
        }
        let weights = self.weights(terrain);
        let drawn = (0..AREA_TRIES).find_map(|_| {
            let area = dice.weighted(&weights)?;
            self.draw_in(area, &mut dice, terrain)
        });
        drawn.unwrap_or_else(|| {
            // Nothing covers the smallest area.
            let mut order = self.smallest_first().iter().copied();
            self.start_at_label(order.find(|&area| self.areas[area].weight > 0).unwrap_or(0))
        })
    }

    /// A fair start in one area, or `None` if that can hold none.
    pub fn draw_start_in(&self, area: usize, seed: u64, terrain: Terrain) -> Option<Start> {
        self.areas.get(area).filter(|area| area.weight > 0)?;
        let mut dice = Dice::new(seed);
        if self.origin == Origin::Pack {
            return self.draw_in(area, &mut dice, terrain);
        }
        let mut starts =
            (0..ATLAS_TRIES).filter_map(|_| self.draw_from_atlas(dice.word(), terrain));
        starts.find(|start| start.area == Some(area)).or_else(|| Some(self.start_at_label(area)))
    }

    /// Areas that lack the terrain are passed over, unless all do. A player's are all kept.
    fn weights(&self, terrain: Terrain) -> Vec<u64> {
        let mut suits: Vec<_> = self.areas.iter().map(|area| !area.wilds.is_empty()).collect();
        if terrain == Terrain::Settled {
            suits.fill(false);
            let starts = self.places.iter().filter(|place| place.scatter.is_some());
            starts.filter_map(|place| place.area).for_each(|area| suits[area] = true);
        }
        let takes_any = self.is_own() || !suits.contains(&true);
        let weight =
            |(area, suits): (&Area, bool)| u64::from(area.weight) * u64::from(suits || takes_any);
        self.areas.iter().zip(suits).map(weight).collect()
    }

    fn draw_in(&self, area: usize, dice: &mut Dice, terrain: Terrain) -> Option<Start> {
        let wilds = &self.areas[area].wilds;
        let places = self.places.iter().enumerate().filter(|(_, place)| place.area == Some(area));
        let settled: Vec<_> = places
            .filter_map(|(index, place)| Some((Some(index), place.position.into(), place.scatter?)))
            .collect();
        let wants_place = terrain == Terrain::Settled || (wilds.is_empty() && !self.is_own());
        let chosen = if wants_place && !settled.is_empty() {
            dice.pick(&settled)
        } else {
            dice.pick(wilds).map(|(centre, metres)| (None, centre, metres))
        };
        let Some((place, centre, metres)) = chosen else { return self.draw_anywhere(area, dice) };
        let spots = [dice.scatter(centre, metres), centre].map(Point::position);
        let position = spots.into_iter().find(|&at| self.area_at(at) == Some(area))?;
        Some(Start { position, area: Some(area), place })
    }

    /// For an area that lists no starts. The room that it asks for shrinks with each try.
    fn draw_anywhere(&self, area: usize, dice: &mut Dice) -> Option<Start> {
        let patches = &self.areas[area].patches;
        let sizes: Vec<_> = patches.iter().map(|patch| patch.size().max(1)).collect();
        let drawn = (0..POINT_TRIES).find_map(|tried| {
            let patch = &patches[dice.weighted(&sizes)?];
            let at = point_in(patch, dice)?;
            let across = patch.bounds.height().min(patch.bounds.width()) as f64;
            let room = OWN_CLEARANCE_METRES.min(across * METRES_PER_MICRODEGREE / 10.0);
            let is_clear = tried >= POINT_TRIES / 2
                || patch.edge_within(room / f64::from(1 << (tried / 2)), at).is_none();
            (is_clear && self.area_at(at.position()) == Some(area)).then_some(at)
        });
        let position = drawn.unwrap_or(self.areas[area].label).position();
        (self.area_at(position) == Some(area)).then_some(Start {
            position,
            area: Some(area),
            place: None,
        })
    }

    fn start_at_label(&self, area: usize) -> Start {
        Start { position: self.areas[area].label_point(), area: Some(area), place: None }
    }

    /// The atlas knows Vermont's lakes and Burlington's streets.
    fn draw_from_atlas(&self, seed: u64, terrain: Terrain) -> Option<Start> {
        let named = |(position, name)| (position, self.area_titled(name));
        let (position, area) = match (self.origin, terrain) {
            (Origin::Pack, _) => return None,
            (Origin::Counties, _) => {
                let start = match terrain {
                    Terrain::Settled => Atlas::vermont().draw_village_start(seed),
                    Terrain::Wild => Atlas::vermont().draw_start(seed),
                };
                (start.spot, Some(start.county as usize))
            }
            (Origin::Towns, _) => {
                let (spot, town) = Atlas::vermont().draw_town_start(seed);
                named((spot, town.name()))
            }
            (Origin::Burlington, _) => {
                let (spot, neighbourhood) = Burlington::drawn().draw_start(seed);
                named((spot, neighbourhood.name()))
            }
        };
        Some(Start { position, area, place: None })
    }
}

/// It is found along a latitude, so a thin patch takes no more tries than a round one.
fn point_in(patch: &Patch, dice: &mut Dice) -> Option<Point> {
    let [south, north] = patch.bounds.corners().map(|corner| corner.y.clamp(-MAX_LAT, MAX_LAT));
    let rows = [(); ROWS].map(|()| south + dice.below(north.abs_diff(south).into()) as i32);
    let spans: Vec<_> =
        rows.into_iter().flat_map(|y| patch.spans(y).into_iter().map(move |xs| (y, xs))).collect();
    let widths: Vec<_> =
        spans.iter().map(|&(_, [west, east])| east.abs_diff(west).into()).collect();
    let chosen = dice.weighted(&widths)?;
    let (y, [west, _]) = spans[chosen];
    Some(Point { x: west + dice.below(widths[chosen]) as i32, y })
}
