//! Downloads kept in the data folder. Losing one costs only a download, so faults are not fatal.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use geo_vermonter_atlas::TileId;

use super::files::write_whole;
use super::tasks;
use super::tile_folder::TileFolder;
use crate::clock;

const TILE_BUDGET: u64 = 200_000_000;

#[derive(Clone)]
pub struct DownloadCache {
    folder: PathBuf,
    tiles: Arc<TileFolder>,
}

impl DownloadCache {
    pub fn new(folder: &Path) -> Self {
        let tiles = Arc::new(TileFolder::new(folder.join("tiles"), TILE_BUDGET));
        Self { folder: folder.to_owned(), tiles }
    }

    pub async fn file(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.folder.join(name);
        tasks::aside(|| fs::read(path).ok()).await
    }

    pub async fn keep_file(&self, name: &str, bytes: Arc<[u8]>) {
        let path = self.folder.join(name);
        if let Err(error) = tasks::aside(move || write_whole(&path, &bytes)).await {
            log::warn!("{name} could not be kept: {error}");
        }
    }

    /// A tile that is still fresh, and for how much longer.
    pub async fn tile(&self, source: u32, tile: TileId) -> Option<(Vec<u8>, Duration)> {
        let tiles = self.tiles.clone();
        tasks::aside(move || tiles.read(source, tile, clock::since_epoch())).await
    }

    pub async fn keep_tile(&self, source: u32, tile: TileId, bytes: Arc<[u8]>, life: Duration) {
        let tiles = self.tiles.clone();
        let write = move || tiles.write(source, tile, &bytes, clock::since_epoch(), life);
        if let Err(error) = tasks::aside(write).await {
            log::warn!("Imagery cannot be kept on disk: {error}");
        }
    }
}
