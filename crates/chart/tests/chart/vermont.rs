//! Vermont's chart, for the tests to share.

use std::sync::LazyLock;

use geo_vermonter_atlas::TileId;
use geo_vermonter_chart::{Chart, Label};
use geo_vermonter_maps::Map;

pub static VERMONT: LazyLock<Chart> = LazyLock::new(|| Chart::of(Map::vermont(), None));

pub fn paint(tile: TileId, pixels: u32) -> Vec<u8> {
    VERMONT.paint(tile, pixels, None)
}

pub fn labels() -> &'static [Label] {
    VERMONT.labels()
}
