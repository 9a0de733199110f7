//! What a chart draws besides a map's areas.

use geo_vermonter_atlas::{Mercator, Position};

use crate::place::Place;

/// Real features in and somewhat beyond a map's frame, and round its outlying areas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Features {
    /// Land that is in none of the map's areas, named for its country or state.
    pub land: Vec<Shape>,
    /// Lakes and reservoirs.
    pub lakes: Vec<Shape>,
    /// Built-up areas.
    pub built_up: Vec<Shape>,
    /// Open lines.
    pub rivers: Vec<Shape>,
    /// Open lines. A road's name is its number.
    pub roads: Vec<Shape>,
    /// Open lines, to be dashed.
    pub disputed_lines: Vec<Shape>,
    /// Places in none of the map's areas, most important first.
    pub outside_places: Vec<Place>,
    /// Highest first.
    pub summits: Vec<Summit>,
    /// The boxes to which all this was clipped. Outside them nothing is known.
    pub reach: Vec<[Mercator; 2]>,
}

/// Some rings, filled by the even-odd rule, or some lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// It may be empty.
    pub name: String,
    /// 0 is the most important, and about 12 the least.
    pub rank: u8,
    /// Its north-west and south-east corners.
    pub bounds: [Mercator; 2],
    /// A ring does not repeat its first point.
    pub parts: Vec<Vec<Mercator>>,
}

/// The top of a mountain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summit {
    /// Its name.
    pub name: String,
    /// Where it is.
    pub position: Position,
    /// Its height above the sea.
    pub metres: i32,
}
