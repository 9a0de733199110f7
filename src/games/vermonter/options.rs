//! What a run says about this game.

use bevy::prelude::*;
use geo_vermonter_atlas::Position;
use geo_vermonter_rules::vermonter::Challenge;

#[derive(Resource)]
pub(crate) struct VermonterOptions {
    pub mode: Option<Challenge>,
    /// Known to be in Vermont.
    pub spot: Option<Position>,
}
