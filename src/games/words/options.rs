//! What a run says about this game.

use bevy::prelude::*;
use geo_vermonter_rules::words::OwnList;

#[derive(Resource)]
pub(crate) struct WordsOptions {
    /// The player's own list, until the game takes it.
    pub word_list: Option<OwnList>,
}
