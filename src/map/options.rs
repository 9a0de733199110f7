//! What a run says about where the map's data comes from.

use bevy::prelude::*;
use reqwest::Url;

use super::template::Template;

#[derive(Resource, Default)]
pub(crate) struct MapOptions {
    /// Replaces all the built-in imagery sources.
    pub tiles: Option<Template>,
    /// Replaces USGS's topographic map.
    pub topo_tiles: Option<Template>,
    /// Replaces the State's service.
    pub town_lines: Option<Url>,
    pub esri_key: Option<String>,
    /// Contact no built-in service.
    pub offline: bool,
    /// Fetch less ahead.
    pub save_data: bool,
}
