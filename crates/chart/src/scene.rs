//! What the chart of a map other than Vermont is drawn from.

use std::sync::{Arc, OnceLock};

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::{Area, Features, Map, Place, Shape};

use crate::tints;

/// The closest zoom that is painted.
pub const MAX_ZOOM: u8 = 16;
/// The zoom from which each class of road is drawn.
pub const ROAD_ZOOMS: [u8; 4] = [5, 6, 7, 8];
const EVERYWHERE: [[Mercator; 2]; 1] = [[Mercator { x: 0.0, y: 0.0 }, Mercator { x: 1.0, y: 1.0 }]];

pub struct Scene {
    pub map: Arc<Map>,
    /// Under a player's own map.
    world: Option<Arc<Map>>,
    tints: OnceLock<Vec<u8>>,
}

impl Scene {
    pub fn new(map: Arc<Map>, world: Option<Arc<Map>>) -> Self {
        Self { world: world.filter(|_| map.is_own()), map, tints: OnceLock::new() }
    }

    pub fn features(&self) -> &Features {
        self.world.as_ref().unwrap_or(&self.map).features()
    }

    /// The areas that are printed at full strength: the world's, under a list of places.
    pub fn areas(&self) -> &[Area] {
        self.world.as_ref().filter(|_| self.map.areas().is_empty()).unwrap_or(&self.map).areas()
    }

    /// Whether [`Self::areas`] are countries.
    pub fn has_countries(&self) -> bool {
        if self.map.is_own() { self.map.areas().is_empty() } else { self.map.country().is_none() }
    }

    /// The countries under a player's own areas.
    pub fn areas_beneath(&self) -> &[Area] {
        let world = self.world.as_ref().filter(|_| !self.map.areas().is_empty());
        world.map_or(&[], |world| world.areas())
    }

    /// Whether what is not land is sea. Round an own map with no world, nothing is known.
    pub fn has_sea(&self) -> bool {
        !self.map.is_own() || self.world.is_some()
    }

    /// The boxes outside which the chart is bare paper.
    pub fn reach(&self) -> &[[Mercator; 2]] {
        if self.map.is_own() { &EVERYWHERE } else { &self.features().reach }
    }

    /// The places that are not the map's own.
    pub fn outside_places(&self) -> &[Place] {
        self.world.as_ref().map_or(&self.features().outside_places, |world| world.places())
    }

    /// The number of each area's tint.
    pub fn tints(&self) -> &[u8] {
        self.tints.get_or_init(|| tints::choose(self.areas()))
    }
}

/// From 0, a freeway or trunk road, to 3, a minor one. The ranks are Natural Earth's.
pub fn road_class(road: &Shape) -> usize {
    match road.rank {
        _ if road.name.starts_with("I-") => 0,
        ..=3 => 0,
        4..=8 => 1,
        9..=11 => 2,
        _ => 3,
    }
}
