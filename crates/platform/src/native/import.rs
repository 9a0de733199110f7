//! Makes a map of a player's file, on another thread.

use std::sync::Arc;

use geo_vermonter_maps::Imported;

use super::tasks;

/// `progress` is given a share that grows to 1. An error is the cause, in words for the player.
pub async fn read(
    file_name: String,
    bytes: Arc<[u8]>,
    name_field: Option<String>,
    mut progress: impl Fn(f32) + Send + 'static,
) -> Result<Imported, String> {
    tasks::aside(move || {
        geo_vermonter_import::read(&file_name, &bytes, name_field.as_deref(), &mut progress)
            .map_err(|error| error.to_string())
    })
    .await
}
