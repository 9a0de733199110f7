//! What is going on around the round.

use bevy::prelude::*;
use geo_vermonter_rules::maze::Action;

#[derive(Resource, Default)]
pub(super) struct Feedback {
    /// What came of the last key, or why nothing did.
    pub remark: Option<String>,
    /// A step that may end the round, and what the player is asked about it.
    pub question: Option<(Action, &'static str)>,
    /// Whether the next direction throws a stone.
    pub is_aiming: bool,
    /// Whether the player has changed the size at which the winning route is shown.
    pub route_switched: bool,
}
