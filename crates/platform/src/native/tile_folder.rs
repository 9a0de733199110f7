//! The tile cache on disk: one file a tile, the oldest removed when the folder outgrows its budget.
//!
//! A file is `GVT1`, the Unix seconds at which it was fetched and at which it goes stale (each
//! eight bytes, little-endian), and then the tile as it was served.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use geo_vermonter_atlas::TileId;

use super::files::write_whole;

const MAGIC: &[u8] = b"GVT1";
const EXTENSION: &str = "tile";

pub(super) struct TileFolder {
    path: PathBuf,
    budget: u64,
    /// At least the folder's size; unknown until the first write.
    used: Mutex<Option<u64>>,
}

impl TileFolder {
    pub(super) fn new(path: PathBuf, budget: u64) -> Self {
        Self { path, budget, used: Mutex::new(None) }
    }

    pub(super) fn read(
        &self,
        source: u32,
        tile: TileId,
        now: Duration,
    ) -> Option<(Vec<u8>, Duration)> {
        let path = self.path_of(source, tile);
        let fresh = unpack(&fs::read(&path).ok()?, now.as_secs());
        if fresh.is_none() {
            let _ = fs::remove_file(path);
        }
        fresh
    }

    pub(super) fn write(
        &self,
        source: u32,
        tile: TileId,
        bytes: &[u8],
        now: Duration,
        life: Duration,
    ) -> io::Result<()> {
        let [fetched, stale] = [now, now + life].map(|time| time.as_secs().to_le_bytes());
        let file = [MAGIC, &fetched, &stale, bytes].concat();
        fs::create_dir_all(&self.path)?;
        write_whole(&self.path_of(source, tile), &file)?;

        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        *used = Some(match used.map(|used| used + file.len() as u64) {
            Some(total) if total <= self.budget => total,
            _ => self.trim()?,
        });
        Ok(())
    }

    fn path_of(&self, source: u32, TileId { z, x, y }: TileId) -> PathBuf {
        self.path.join(format!("{source:08x}-{z}-{y}-{x}.{EXTENSION}"))
    }

    /// Goes well under the budget, so that the folder is seldom listed. Returns what is left.
    fn trim(&self) -> io::Result<u64> {
        let mut files: Vec<(SystemTime, u64, PathBuf)> = fs::read_dir(&self.path)?
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == EXTENSION))
            .filter_map(|entry| {
                let facts = entry.metadata().ok()?;
                Some((facts.modified().ok()?, facts.len(), entry.path()))
            })
            .collect();
        files.sort();
        let mut total: u64 = files.iter().map(|(_, size, _)| size).sum();
        for (_, size, path) in files {
            if total > self.budget / 4 * 3 && fs::remove_file(path).is_ok() {
                total -= size;
            }
        }
        Ok(total)
    }
}

fn unpack(file: &[u8], now: u64) -> Option<(Vec<u8>, Duration)> {
    let (fetched, rest) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
    let (stale, tile) = rest.split_first_chunk()?;
    // A tile from the future was fetched under a wrong clock, so its age is unknown.
    let fresh = u64::from_le_bytes(*fetched)..u64::from_le_bytes(*stale);
    fresh.contains(&now).then(|| (tile.to_vec(), Duration::from_secs(fresh.end - now)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    fn tile(x: u32) -> TileId {
        TileId { z: 18, x, y: 0 }
    }

    #[test]
    fn a_tile_is_served_only_while_it_is_fresh_and_only_for_its_source() {
        let folder = tempfile::tempdir().unwrap();
        let tiles = TileFolder::new(folder.path().into(), 1000);
        for wrong_time in [HOUR * 12, HOUR * 9] {
            tiles.write(1, tile(0), b"pixels", HOUR * 10, HOUR * 2).unwrap();
            assert_eq!(tiles.read(1, tile(0), HOUR * 11), Some((b"pixels".to_vec(), HOUR)));
            assert_eq!(tiles.read(2, tile(0), HOUR * 11), None);
            assert_eq!(tiles.read(1, tile(0), wrong_time), None);
        }
    }

    #[test]
    fn the_folder_stays_within_its_budget_and_other_files_are_spared() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("notes.txt"), "").unwrap();
        let tiles = TileFolder::new(folder.path().into(), 1000);
        for x in 10..60 {
            tiles.write(1, tile(x), &[0; 80], HOUR, HOUR).unwrap();
            let files = fs::read_dir(folder.path()).unwrap().flatten();
            assert!(files.map(|file| file.metadata().unwrap().len()).sum::<u64>() <= 1000);
        }
        assert!(tiles.read(1, tile(59), HOUR).is_some());
        assert!(folder.path().join("notes.txt").exists());
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_file_is_refused_or_gives_what_follows_its_header(
            tail in prop::collection::vec(any::<u8>(), 0..40),
            now: u64,
        ) {
            if let Some((bytes, _)) = unpack(&[MAGIC, &tail].concat(), now) {
                prop_assert_eq!(bytes, &tail[16..]);
            }
        }
    }
}
