//! What a run says about which games to play.

use bevy::prelude::*;

#[derive(Resource, Clone)]
pub(crate) struct SessionOptions {
    /// The game to open with.
    pub game: Option<String>,
    /// Those on offer, if not all.
    pub games: Option<Vec<String>>,
    pub seed: Option<u64>,
}
