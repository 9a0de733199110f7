//! What a run says about this game.

use std::sync::Arc;

use bevy::prelude::*;
use geo_vermonter_atlas::Position;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::Challenge;

#[derive(Resource)]
pub(crate) struct VermonterOptions {
    pub mode: Option<Challenge>,
    /// Known to be in Vermont.
    pub spot: Option<Position>,
    /// The id of the map to open, whatever was played last.
    pub map: Option<String>,
    /// That map, if it has been read from a file.
    pub own_map: Option<Arc<Map>>,
}
