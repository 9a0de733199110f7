//! Downloads kept by the browser: files in its Cache Storage, and tiles in its own HTTP cache,
//! which needs no help.

use std::sync::Arc;
use std::time::Duration;

use geo_vermonter_atlas::TileId;

use super::host;

#[derive(Clone)]
pub struct DownloadCache;

impl DownloadCache {
    pub async fn file(&self, name: &str) -> Option<Vec<u8>> {
        host::bytes_of(host::kept_file(name).await.ok()?)
    }

    pub async fn keep_file(&self, name: &str, bytes: Arc<[u8]>) {
        if host::keep_file(name, bytes.to_vec()).await.is_err() {
            log::warn!("{name} could not be kept.");
        }
    }

    pub async fn tile(&self, _source: u32, _: TileId) -> Option<(Vec<u8>, Duration)> {
        None
    }

    pub async fn keep_tile(&self, _source: u32, _: TileId, _: Arc<[u8]>, _life: Duration) {}
}
