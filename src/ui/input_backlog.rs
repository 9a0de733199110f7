//! Whether the game has caught up with the player.

use bevy::prelude::*;

/// Input that is held back until the screen is ready for it. It is public only for our own tests.
#[doc(hidden)]
#[derive(Resource, Default)]
pub struct InputBacklog {
    pub(super) keys: bool,
    pub(super) clicks: bool,
}

impl InputBacklog {
    /// Whether all input so far has been taken.
    pub fn is_empty(&self) -> bool {
        !(self.keys || self.clicks)
    }
}
