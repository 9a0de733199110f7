//! Geo Vermonter's drawn chart of Vermont, painted as map tiles.
//!
//! [`paint`] gives the picture and [`labels`] the names to set on top of it. The border, the
//! large lakes and the places are public data; summits, rivers and named lakes are model-drawn
//! and approximate; relief, woods and unnamed brooks are an artist's impression. The town
//! plan of Burlington is model-drawn and approximate, and its side streets and houses are invented.

mod brush;
mod curve;
mod grid;
mod labels;
mod land;
mod noise;
mod plan;
mod sheet;
mod tables;

use std::sync::LazyLock;

use geo_vermonter_atlas::TileId;

use labels::STATE_LABELS;
pub use labels::{Label, LabelKind};
use land::LAND;
use plan::PLAN;
use plan::names::PLAN_LABELS;
pub use sheet::PAPER;

/// The largest tile that [`paint`] draws, in pixels a side.
const MAX_PIXELS: u32 = 2048;

static LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| [&STATE_LABELS[..], &PLAN_LABELS].concat());

/// Paints one Web Mercator tile, `pixels` square, as opaque RGBA8, row by row.
///
/// The design size is 256 pixels: a larger tile is the same drawing, sharper. Tiles are
/// deterministic and meet without a seam. The state is drawn for zooms 0 to 12, and Burlington
/// for zooms 13 to 15; any other tile is bare paper. The result is empty if `pixels` is over 2048.
pub fn paint(tile: TileId, pixels: u32) -> Vec<u8> {
    if pixels > MAX_PIXELS {
        return Vec::new();
    }
    let drawn = sheet::View::of(tile, pixels).and_then(|view| {
        if sheet::PLAN_ZOOMS.contains(&view.zoom) {
            brush::plan::paint(&PLAN, &view)
        } else {
            brush::paint(&LAND, &view)
        }
    });
    drawn.unwrap_or_else(|| {
        [PAPER[0], PAPER[1], PAPER[2], u8::MAX].repeat((pixels * pixels) as usize)
    })
}

/// Every name on the chart, the most important first.
///
/// [`paint`] draws no text, nor the dots of villages or the triangles of summits. Draw those
/// that [show at the zoom](Label::shows_at) in this order, and drop any that would overlap an earlier one.
pub fn labels() -> &'static [Label] {
    &LABELS
}
