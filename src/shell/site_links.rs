//! The addresses that pages link to.

use bevy::prelude::*;
use reqwest::Url;

#[derive(Resource)]
pub(crate) struct SiteLinks {
    /// Where the browser build is, for share links.
    pub site_url: Option<Url>,
    pub source_url: Option<Url>,
    pub author_url: Option<Url>,
}
