//! One layer's tiles on the GPU.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use geo_vermonter_atlas::TileId;
use geo_vermonter_platform::Pixels;
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use super::tiles::loader::TileLoader;
use super::tiles::scheduler::{Key, ancestors};
use super::view::View;

/// Tiles come in bursts, and uploading a whole burst at once would make a slow frame. Those fetched
/// ahead go one a frame, or one for each such span where frames are slow anyway.
const PACE: Duration = Duration::from_millis(30);
/// A fast walk outruns that pace, and the heap would keep the room that a long queue once took.
const MOST_WAITING: usize = 32;

pub(super) struct Textures {
    pub loader: TileLoader,
    /// Each with its side in pixels.
    pub loaded: HashMap<Key, (Handle<Image>, u32)>,
    /// Decoded and not yet in sight, oldest first.
    waiting: Vec<(Key, Pixels)>,
}

impl Textures {
    pub(super) fn new(loader: TileLoader) -> Self {
        Self { loader, loaded: HashMap::new(), waiting: Vec::new() }
    }

    /// The source whose tiles are drawn.
    pub(super) fn shown(&self) -> usize {
        self.loader.ask(|scheduler| scheduler.shown())
    }

    /// Sets the wanted views, the most urgent first, and takes what has come.
    pub(super) fn exchange(&mut self, wanted: &[View], awaited: usize) {
        let changes = self.loader.exchange(wanted, awaited);
        self.waiting.extend(changes.arrived);
        for forgotten in changes.forgotten {
            self.loaded.remove(&forgotten);
            self.waiting.retain(|(key, _)| *key != forgotten);
        }
    }

    /// Uploads all that is in sight, or else a little of what will be. Returns whether more waits.
    pub(super) fn upload(
        &mut self,
        in_sight: &[View],
        last_frame: Duration,
        images: &mut Assets<Image>,
    ) -> bool {
        if self.waiting.is_empty() {
            return false;
        }
        let in_sight = in_sight.iter().flat_map(View::tiles).flat_map(ancestors).collect();
        for (key, pixels) in take_due(&mut self.waiting, &in_sight, last_frame) {
            let side = pixels.side;
            self.loaded.insert(key, (images.add(texture(pixels)), side));
        }
        !self.waiting.is_empty()
    }
}

fn take_due<T>(
    waiting: &mut Vec<(Key, T)>,
    in_sight: &HashSet<TileId>,
    last_frame: Duration,
) -> Vec<(Key, T)> {
    let mut due: Vec<_> = waiting.extract_if(.., |(key, _)| in_sight.contains(&key.tile)).collect();
    let allowance = (last_frame.div_duration_f32(PACE) as usize).max(1);
    let overflow = waiting.len().saturating_sub(MOST_WAITING);
    let ahead = allowance.saturating_sub(due.len()).clamp(overflow, waiting.len());
    due.extend(waiting.drain(..ahead));
    due
}

fn texture(Pixels { side, rgba }: Pixels) -> Image {
    let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, rgba, format, RenderAssetUsages::RENDER_WORLD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_in_sight_go_up_at_once_and_the_rest_at_a_pace() {
        let tile = |x| TileId { x, y: 0, z: 18 };
        let mut waiting: Vec<_> = (0..8).map(|x| (Key { source: 0, tile: tile(x) }, x)).collect();
        let in_sight = HashSet::from([tile(1), tile(3), tile(4)]);
        let frames = [16, 16, 100, 16, 16].map(|millis| {
            let due = take_due(&mut waiting, &in_sight, Duration::from_millis(millis));
            Vec::from_iter(due.into_iter().map(|(_, x)| x))
        });
        assert_eq!(frames, [vec![1, 3, 4], vec![0], vec![2, 5, 6], vec![7], vec![]]);
    }

    #[test]
    fn the_oldest_go_up_at_once_when_too_many_wait() {
        let key = |x| Key { source: 0, tile: TileId { x, y: 0, z: 18 } };
        let mut waiting: Vec<_> = (0..MOST_WAITING as u32 + 3).map(|x| (key(x), x)).collect();
        let due = take_due(&mut waiting, &HashSet::new(), Duration::from_millis(16));
        assert_eq!(Vec::from_iter(due.into_iter().map(|(_, x)| x)), [0, 1, 2]);
    }
}
