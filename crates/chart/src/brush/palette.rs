//! The inks.

use crate::noise::{mix, unit};
use crate::sheet;

/// Red, green and blue, from 0 to 255.
pub type Ink = [f32; 3];

pub const PAPER: Ink = [sheet::PAPER[0] as f32, sheet::PAPER[1] as f32, sheet::PAPER[2] as f32];
pub const WOODS: Ink = [206.0, 231.0, 187.0];
pub const SUNLIGHT: Ink = [255.0, 251.0, 228.0];
pub const SHADOW: Ink = [100.0, 130.0, 112.0];
pub const FORM_LINE: Ink = [146.0, 116.0, 70.0];
pub const BUILT_UP: Ink = [243.0, 211.0, 140.0];
pub const SHALLOWS: Ink = [174.0, 209.0, 218.0];
pub const OPEN_WATER: Ink = [203.0, 226.0, 226.0];
pub const SHORE: Ink = [66.0, 122.0, 152.0];
pub const RIVER: Ink = [74.0, 132.0, 164.0];
pub const BORDER: Ink = [160.0, 52.0, 42.0];
pub const BORDER_BAND: Ink = [224.0, 124.0, 100.0];
pub const NEIGHBOUR_LINE: Ink = [140.0, 112.0, 96.0];
pub const AREA_LINE: Ink = [132.0, 92.0, 122.0];
pub const AREA_BAND: Ink = [196.0, 150.0, 184.0];
pub const TREE_LINE: Ink = [72.0, 98.0, 70.0];
pub const SPRUCE: Ink = [112.0, 150.0, 112.0];
pub const SUMMER_LEAF: Ink = [164.0, 190.0, 122.0];
pub const GOLD_LEAF: Ink = [230.0, 194.0, 106.0];
pub const RUST_LEAF: Ink = [220.0, 154.0, 100.0];
pub const BARN: Ink = [186.0, 108.0, 86.0];
pub const SLATE: Ink = [112.0, 106.0, 98.0];
pub const ROOF: Ink = [210.0, 170.0, 130.0];
pub const MAIN_ROAD: Ink = [244.0, 186.0, 92.0];
pub const FREEWAY: Ink = [232.0, 132.0, 72.0];
pub const ROAD_EDGE: Ink = [138.0, 96.0, 56.0];
pub const FURROW: Ink = [172.0, 146.0, 84.0];

/// The tint of the land at sea level and at every 200 metres above it.
const HEIGHT_TINTS: [Ink; 7] = [
    [248.0, 241.0, 212.0],
    [244.0, 238.0, 204.0],
    [231.0, 232.0, 194.0],
    [214.0, 224.0, 183.0],
    [204.0, 217.0, 178.0],
    [224.0, 220.0, 182.0],
    [246.0, 233.0, 203.0],
];

#[inline]
pub fn height_tint(metres: f32) -> Ink {
    let level = metres / 200.0;
    let below = (level as usize).min(HEIGHT_TINTS.len() - 2);
    blend(HEIGHT_TINTS[below], HEIGHT_TINTS[below + 1], unit(level - below as f32))
}

#[inline]
pub fn blend(under: Ink, over: Ink, share: f32) -> Ink {
    [mix(under[0], over[0], share), mix(under[1], over[1], share), mix(under[2], over[2], share)]
}

/// A clear ink printed over another, which shows through it.
#[inline]
pub fn overprint(under: Ink, over: Ink) -> Ink {
    const PER_LEVEL: f32 = 1.0 / 255.0;
    [
        under[0] * (over[0] * PER_LEVEL),
        under[1] * (over[1] * PER_LEVEL),
        under[2] * (over[2] * PER_LEVEL),
    ]
}

#[inline]
pub fn read(pixel: [u8; 4]) -> Ink {
    [f32::from(pixel[0]), f32::from(pixel[1]), f32::from(pixel[2])]
}

#[inline]
pub fn pixel(ink: Ink) -> [u8; 4] {
    [byte(ink[0]), byte(ink[1]), byte(ink[2]), u8::MAX]
}

/// Rounds by pushing the fraction off the end of an `f32`, at a fraction of the cost of `as u8`.
#[inline]
fn byte(level: f32) -> u8 {
    const NO_FRACTION: f32 = (1 << 23) as f32;
    (255.0 * unit(level * (1.0 / 255.0)) + NO_FRACTION).to_bits() as u8
}
