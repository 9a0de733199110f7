//! A named part of a map: a country, a county, a player's own shape.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use geo_vermonter_atlas::{Mercator, Position};

use crate::outline::{self, Polygon};
use crate::patch::Patch;
use crate::point::{Bounds, Point};

/// Beyond this zoom, half a pixel is finer than a microdegree.
const FINEST_ZOOM: u8 = 20;

/// A named part of a map.
#[derive(Default)]
pub struct Area {
    pub(crate) name: String,
    pub(crate) title: String,
    /// For search, separated by `|`.
    pub(crate) other_names: String,
    pub(crate) capital: Option<String>,
    pub(crate) population: Option<u64>,
    pub(crate) is_disputed: bool,
    /// Its share of the starts. With none it holds no start.
    pub(crate) weight: u32,
    pub(crate) label: Point,
    pub(crate) bounds: Bounds,
    /// The largest first.
    pub(crate) patches: Vec<Patch>,
    /// Where wild starts fall: a centre, and the metres round it that are fair.
    pub(crate) wilds: Vec<(Point, u32)>,
    pub(crate) outlines: [OnceLock<Arc<[Polygon]>>; FINEST_ZOOM as usize + 1],
}

impl Area {
    pub(crate) fn new(name: String, mut patches: Vec<Patch>) -> Self {
        patches.sort_by_cached_key(|patch| Reverse(patch.size()));
        let middle = patches.iter().find_map(Patch::middle);
        let least_main = patches.first().map_or(0, |largest| largest.size() / 10);
        let main = patches.iter().take_while(|patch| patch.size() >= least_main);
        let bounds = Bounds::around(main.flat_map(|patch| patch.bounds.corners()));
        Self {
            title: name.clone(),
            name,
            weight: middle.is_some().into(),
            label: middle.unwrap_or(bounds.south_west),
            bounds,
            patches,
            ..Self::default()
        }
    }

    /// Its name, which no other area of its map has: "Franklin", "Brittany".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name in full, also unique, and at most 100 characters: "Franklin County", "Brittany".
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its capital or seat, where the data has one.
    pub fn capital(&self) -> Option<&str> {
        self.capital.as_deref()
    }

    /// How many live there, where known.
    pub fn population(&self) -> Option<u64> {
        self.population
    }

    /// A disputed territory is drawn dashed, and is never an answer.
    pub fn is_disputed(&self) -> bool {
        self.is_disputed
    }

    /// A point well inside its main part.
    pub fn label_point(&self) -> Position {
        self.label.position()
    }

    /// The north-west and south-east corners of its main parts.
    pub fn bounds(&self) -> [Mercator; 2] {
        self.bounds.mercator()
    }

    /// Its polygons, the largest first, to about half a pixel at a zoom of 256-pixel tiles.
    /// Specks under a pixel are dropped, but never the largest. A polygon that would have over
    /// 30,000 points is made coarser, and one with over 500 holes keeps the largest.
    pub fn outline(&self, zoom: u8) -> Arc<[Polygon]> {
        let zoom = zoom.min(FINEST_ZOOM);
        let make = || outline::at_zoom(&self.patches, zoom).into();
        Arc::clone(self.outlines[usize::from(zoom)].get_or_init(make))
    }
}
