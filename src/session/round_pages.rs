//! What the pages about a round are to show.

use bevy::prelude::*;
use geo_vermonter_rules::{Code, Daily};

use super::round_game::GivingUp;

#[derive(Resource, Default)]
pub(crate) struct RoundPages {
    /// What the Share page shares, and whose it is unless it is the player's.
    pub shared: Option<(Code, Option<String>)>,
    /// The game and the daily that The Daily's page is about.
    pub daily: Option<(&'static str, Daily)>,
    /// What was last asked of a player who would give up.
    pub giving_up: Option<GivingUp>,
}
