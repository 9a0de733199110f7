//! The State's town lines: checked, joined to the built-in towns, and indexed.

mod download;
mod error;
mod limits;
mod pages;
mod simplify;

use std::collections::BTreeSet;
use std::fmt;

use geo::{Area as _, Intersects, Polygon};

use crate::area::{Area, AreaIndex, Bounds};
use crate::ground::Offset;
use crate::{Atlas, Position, Town, TownId};
pub use error::BadTownLines;
use limits::{MAX_LENGTH_KM, MAX_POLYGONS};
pub use pages::{AfterPage, TownLinePages};

/// Generalised lines may pass just on the wrong side of a town's point.
const POINT_SLACK_METRES: i32 = 200;

/// The lines of all 256 towns, for [`Atlas::locate`].
pub struct TownLines {
    towns: AreaIndex<&'static Town>,
    outlines: Vec<(TownId, Vec<Position>)>,
    /// As the file has them, for the few positions within centimetres of a line.
    unrounded: Vec<(&'static Town, Polygon)>,
}

impl TownLines {
    /// The largest file that [`Self::parse`] reads.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;

    /// Reads GeoJSON in degrees, whose features have a town's Census id as `TOWNGEOID`
    /// or `GEOID`. Features with other ids are ignored.
    ///
    /// # Errors
    /// If it is not such a file, or not all of one, or its towns are not where they should be.
    pub fn parse(bytes: &[u8]) -> Result<TownLines, BadTownLines> {
        let towns = &Atlas::vermont().towns;
        let mut polygons = download::read(bytes, towns)?;
        if polygons.len() > MAX_POLYGONS {
            return Err(BadTownLines::TooIntricate);
        }
        let present = polygons.iter().map(|(town, _)| town.name()).collect();
        if let Some(missing) = towns_other_than(&present) {
            return Err(BadTownLines::MissingTowns(missing));
        }

        // Smallest first, so that a city is found even if the town around it has lost its hole.
        polygons.sort_by_cached_key(|(_, polygon)| polygon.unsigned_area().to_bits());
        let areas = areas(&polygons)?;
        let in_place = areas
            .iter()
            .filter(|(town, area)| {
                area.holds(town.point()) || area.has_edge_within(POINT_SLACK_METRES, town.point())
            })
            .map(|(town, _)| town.name())
            .collect();
        match towns_other_than(&in_place) {
            Some(misplaced) => Err(BadTownLines::MisplacedTowns(misplaced)),
            None => Ok(Self {
                towns: AreaIndex::new(areas),
                outlines: outlines(&polygons)?,
                unrounded: polygons,
            }),
        }
    }

    /// Every ring of every town, holes included, simplified to within 150 m for drawing a map of
    /// the state. A ring has three points or more, and does not repeat its first.
    pub fn outlines(&self) -> impl Iterator<Item = (TownId, &[Position])> {
        self.outlines.iter().map(|(town, ring)| (*town, ring.as_slice()))
    }

    pub(crate) fn town_at(&self, at: Position) -> Option<&'static Town> {
        let found = self.towns.find(at);
        if self.towns.is_in_doubt(at, found.map(|(_, area)| area)) {
            let point = geo::Coord { x: at.lon(), y: at.lat() };
            return self
                .unrounded
                .iter()
                .find(|(_, polygon)| polygon.intersects(&point))
                .map(|&(town, _)| town);
        }
        found.map(|&(town, _)| town)
    }
}

impl fmt::Debug for TownLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TownLines").finish_non_exhaustive()
    }
}

/// The names of all other towns, in order, if there are any.
fn towns_other_than(names: &BTreeSet<&'static str>) -> Option<Vec<&'static str>> {
    let all: BTreeSet<_> = Atlas::vermont().towns.iter().map(Town::name).collect();
    Some(all.difference(names).copied().collect::<Vec<_>>()).filter(|others| !others.is_empty())
}

fn areas(
    polygons: &[(&'static Town, Polygon)],
) -> Result<Vec<(&'static Town, Area)>, BadTownLines> {
    let mut areas = Vec::new();
    let mut metres = 0;
    for &(town, ref polygon) in polygons {
        let rings = rings(town, polygon)?;
        let edges = rings.iter().flat_map(|ring| ring.array_windows());
        metres += edges.map(|&[a, b]| Offset::between(a, b).longer_side_metres()).sum::<i64>();
        if metres > MAX_LENGTH_KM * 1000 {
            return Err(BadTownLines::TooIntricate);
        }
        areas.extend(Area::new(&rings).map(|area| (town, area)));
    }
    Ok(areas)
}

fn outlines(polygons: &[(&Town, Polygon)]) -> Result<Vec<(TownId, Vec<Position>)>, BadTownLines> {
    let mut outlines = Vec::new();
    for (town, polygon) in polygons {
        for ring in rings(town, polygon)? {
            outlines.extend(simplify::ring(&ring).map(|outline| (town.id(), outline)));
        }
    }
    Ok(outlines)
}

fn rings(town: &Town, polygon: &Polygon) -> Result<Vec<Vec<Position>>, BadTownLines> {
    let position = |&geo::Coord { x, y }| {
        Position::from_degrees(y, x)
            .filter(|&at| Bounds::VERMONT.holds(at))
            .ok_or(BadTownLines::NotInVermont { town: town.name(), x, y })
    };
    std::iter::once(polygon.exterior())
        .chain(polygon.interiors())
        .map(|ring| ring.coords().map(position).collect())
        .collect()
}
