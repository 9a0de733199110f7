//! The guide to the elements, once it is loaded.

use bevy::prelude::*;
use geo_vermonter_platform::bundled;
use geo_vermonter_rules::elements::guide::Guide;

#[derive(Resource, Deref)]
pub(super) struct LoadedGuide(Guide);

impl LoadedGuide {
    pub(super) async fn load() -> Result<Self, String> {
        let bytes = bundled!("data/guide/guide.tsv", geo_vermonter_data::ELEMENT_GUIDE).await?;
        Guide::from_bytes(&bytes).map(Self).map_err(|cause| cause.to_string())
    }
}
