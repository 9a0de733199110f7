//! The address of a service's tiles.

use std::str::FromStr;

use geo_vermonter_atlas::{TileId, TileTemplate};
use geo_vermonter_platform::parse_web_address;
use reqwest::Url;

/// A template that gives web addresses.
#[derive(Clone, Debug)]
pub(crate) struct Template(TileTemplate);

impl Template {
    pub(super) fn built_in(text: &str) -> Self {
        text.parse().expect("the tests fill in every built-in template")
    }

    pub(super) fn fill(&self, tile: TileId) -> Result<Url, String> {
        parse_web_address(&self.0.fill(tile))
    }

    pub(super) fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let template = Self(text.parse::<TileTemplate>().map_err(|cause| cause.to_string())?);
        template.fill(TileId { z: 0, x: 0, y: 0 })?;
        Ok(template)
    }
}
