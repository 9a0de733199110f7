//! Blue Marble under a tile, washed out so that dark lettering reads on it.

use geo_vermonter_atlas::TileId;

use crate::brush::palette::{self, Ink, blend};

/// The side of a file, in pixels.
const SIDE: usize = 512;
const CLOSEST_FILES: u8 = 3;
/// Here one of a file's pixels is two dots wide; any closer, it is a blur.
const CLOSEST_ZOOM: u8 = 5;

/// The file that covers a tile.
pub fn file_under(tile: TileId) -> Option<TileId> {
    let up = tile.z.saturating_sub(CLOSEST_FILES);
    (tile.z <= CLOSEST_ZOOM).then(|| TileId { z: tile.z - up, x: tile.x >> up, y: tile.y >> up })
}

pub struct Backdrop<'a> {
    rgba: &'a [[u8; 4]],
    /// The tile's corner, and the side of one of its pixels, in the file's pixels.
    corner: [f32; 2],
    step: f32,
}

impl<'a> Backdrop<'a> {
    pub fn new(rgba: &'a [u8], tile: TileId, pixels: u32) -> Option<Self> {
        let across = 1 << (tile.z - file_under(tile)?.z);
        let side = SIDE as f32 / across as f32;
        let corner = [tile.x, tile.y].map(|index| (index % across) as f32 * side);
        let backdrop = Self { rgba: rgba.as_chunks().0, corner, step: side / pixels as f32 };
        (rgba.len() == 4 * SIDE * SIDE).then_some(backdrop)
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Ink {
        let place = |corner: f32, pixel: usize| {
            let along = (corner + (pixel as f32 + 0.5) * self.step - 0.5).max(0.0);
            let before = (along as usize).min(SIDE - 2);
            (before, (along - before as f32).min(1.0))
        };
        let ((column, east), (row, south)) = (place(self.corner[0], x), place(self.corner[1], y));
        let along = |row: usize| {
            let pair = &self.rgba[row * SIDE + column..];
            blend(palette::read(pair[0]), palette::read(pair[1]), east)
        };
        // The root lifts the forests, which are nearly black.
        let [red, green, blue] = blend(along(row), along(row + 1), south);
        let lifted = [(255.0 * red).sqrt(), (255.0 * green).sqrt(), (255.0 * blue).sqrt()];
        // Washing out would also turn them grey, so some of the colour is put back.
        let grey = (lifted[0] + lifted[1] + lifted[2]) / 3.0;
        blend(palette::SUNLIGHT, blend([grey; 3], lifted, 1.55), 0.4)
    }
}
