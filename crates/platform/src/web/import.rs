//! Makes a map of a player's file, in a Web Worker whose code is fetched on first use.

use std::sync::Arc;

use geo_vermonter_maps::Imported;
use wasm_bindgen::prelude::*;

use super::host;

const FAILED: &str = "the importer could not run in this browser";

/// `progress` is given a share that grows to 1. An error is the cause, in words for the player.
pub async fn read(
    file_name: String,
    bytes: Arc<[u8]>,
    name_field: Option<String>,
    progress: impl Fn(f32) + Send + 'static,
) -> Result<Imported, String> {
    let progress = Closure::<dyn FnMut(f32)>::new(progress);
    let answer = host::import_map(&file_name, bytes[..].into(), name_field, &progress).await;
    let answer = answer.map_err(|cause| cause.as_string().unwrap_or_else(|| FAILED.to_owned()))?;
    let (rest, pack) = host::text_and_bytes_of(answer).ok_or(FAILED)?;
    Ok(Imported { pack, ..serde_json::from_str(&rest).map_err(|_| FAILED)? })
}
