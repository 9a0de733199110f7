//! A picture of the whole city, composed from the sprite sheet.

use super::{City, Placed, Sprite, TILE_PIXELS};

/// A pixel of the picture covers so many of the sheet's each way.
const SHRINK: i32 = 2;
/// Tiles around the city's land.
const MARGIN: i32 = 2;
/// No sprite rises further than this many tiles above its cell.
const TALLEST: i32 = 3;
/// In pixels, each way.
const LARGEST_SPRITE: u64 = 1024;

/// Rows of pixels from the top, each red, green, blue and straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

/// The sheet lacks this sprite, or its place lies outside the sheet's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the city's art has no {0}")]
pub struct BadSheet(pub Sprite);

impl City {
    /// All its land in the present season, at 48 pixels a tile: at most 1,728 pixels square.
    ///
    /// `place` gives a sprite's left, top, width and height in the `sheet`.
    pub fn picture(
        &self,
        sheet: &Picture,
        place: &dyn Fn(Sprite) -> Option<[u32; 4]>,
    ) -> Result<Picture, BadSheet> {
        let area = self.extent().widened(MARGIN);
        // As if it owned the whole valley, so that there are no signs and no shaded land.
        let owner = Self { plots: u64::MAX, ..self.clone() };
        let mut sprites = owner.scenery(area.widened(TALLEST), &[]);
        sprites.extend(self.buildings.iter().map(|b| Placed::building(b.kind, b.cell)));
        // Plain numbers, so that no sort is compiled for this alone.
        let key = |(index, placed): (usize, &Placed)| {
            (placed.layer as u64) << 48 | ((placed.foot.1 + (1 << 12)) as u64) << 32 | index as u64
        };
        let mut order: Vec<_> = sprites.iter().enumerate().map(key).collect();
        order.sort_unstable();

        let pixels = |first: i32, last: i32| ((last - first + 1) * TILE_PIXELS / SHRINK) as u32;
        let (width, height) =
            (pixels(area.first.x, area.last.x), pixels(area.first.y, area.last.y));
        let mut picture = Picture { width, height, rgba: vec![255; (4 * width * height) as usize] };
        for key in order {
            let mut placed = sprites[key as u32 as usize];
            let part = place(placed.sprite).filter(|&part| sheet.holds(part));
            placed.foot.0 -= area.first.x * TILE_PIXELS;
            placed.foot.1 -= area.first.y * TILE_PIXELS;
            picture.draw(sheet, part.ok_or(BadSheet(placed.sprite))?, placed);
        }
        Ok(picture)
    }
}

impl Picture {
    fn holds(&self, part: [u32; 4]) -> bool {
        let [left, top, width, height] = part.map(u64::from);
        let is_whole = self.rgba.len() as u64 / 4 == u64::from(self.width) * u64::from(self.height);
        is_whole
            && width.max(height) <= LARGEST_SPRITE
            && left + width <= self.width.into()
            && top + height <= self.height.into()
    }

    /// Each pixel is the mean of four in the sprite, laid over what is there.
    fn draw(&mut self, sheet: &Self, part: [u32; 4], placed: Placed) {
        let [across, down] =
            [part[2], part[3]].map(|side| side as i32 * placed.scale / 100 / SHRINK);
        let (left, top) = (placed.foot.0 / SHRINK - across / 2, placed.foot.1 / SHRINK - down);
        let samples = |at: i32, size: i32, start: u32, length: u32| {
            [1, 3].map(|quarter| {
                start as usize + ((4 * at + quarter) * length as i32 / (4 * size)) as usize
            })
        };
        let columns: Vec<_> = (0..across).map(|x| samples(x, across, part[0], part[2])).collect();
        for y in top.max(0)..(top + down).min(self.height as i32) {
            let rows =
                samples(y - top, down, part[1], part[3]).map(|row| row * sheet.width as usize);
            for x in left.max(0)..(left + across).min(self.width as i32) {
                let (mut colour, mut alpha) = ([0_u32; 3], 0);
                for row in rows {
                    for column in columns[(x - left) as usize] {
                        let pixel = &sheet.rgba[4 * (row + column)..][..4];
                        alpha += u32::from(pixel[3]);
                        for (sum, &part) in colour.iter_mut().zip(pixel) {
                            *sum += u32::from(part) * u32::from(pixel[3]);
                        }
                    }
                }
                let under = &mut self.rgba[4 * (y * self.width as i32 + x) as usize..][..3];
                for ((under, sum), tint) in under.iter_mut().zip(colour).zip(placed.tint) {
                    let over = sum * u32::from(tint) / 255;
                    *under = ((over + u32::from(*under) * (4 * 255 - alpha)) / (4 * 255)) as u8;
                }
            }
        }
    }
}
