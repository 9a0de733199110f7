//! What a run says about this game.

use bevy::prelude::*;
use reqwest::Url;

#[derive(Resource)]
pub(crate) struct ElementsOptions {
    /// Replaces the quotation service.
    pub quotations: Option<Url>,
    /// Contact no built-in service.
    pub offline: bool,
}
