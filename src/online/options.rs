//! What a run says about its server.

use bevy::prelude::*;
use reqwest::Url;

/// There is none where there is no server.
#[derive(Resource)]
pub(crate) struct OnlineOptions {
    pub server: Url,
    /// Ask for an account before any play.
    pub require_login: bool,
    /// Whether the run names what to open, so that the account's last game is not gone back to.
    pub has_first_game: bool,
}
