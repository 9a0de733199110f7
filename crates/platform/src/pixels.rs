//! A decoded tile.

/// A square picture.
pub struct Pixels {
    /// Its width, and its height.
    pub side: u32,
    /// Four bytes to a pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// The widest or tallest tile that is decoded.
    pub(crate) const MAX_SIDE: u32 = 2048;

    /// The side to which a tile is resized: more than 512 would only fill memory.
    pub(crate) fn side_kept(width: u32, height: u32) -> u32 {
        width.max(height).min(512)
    }
}
