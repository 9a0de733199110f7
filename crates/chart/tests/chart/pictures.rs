//! Reading painted tiles.

use std::collections::BTreeSet;

use geo_vermonter_atlas::{Mercator, Position, TileId};
use geo_vermonter_chart::Chart;

pub fn at((lat, lon): (i32, i32)) -> Position {
    Position::from_micro(lat, lon)
}

pub fn pixel(tile: &[u8], side: usize, x: usize, y: usize) -> [i32; 3] {
    [0, 1, 2].map(|channel| i32::from(tile[4 * (y * side + x) + channel]))
}

pub fn is_blue([red, _, blue]: [i32; 3]) -> bool {
    blue > red + 10
}

pub fn difference(a: [i32; 3], b: [i32; 3]) -> i32 {
    (0..3).map(|channel| (a[channel] - b[channel]).abs()).sum()
}

pub fn chart_of(id: &str) -> Chart {
    Chart::of(geo_vermonter_maps::built_in(id).expect("the map is built in"), None)
}

pub fn colour_at(chart: &Chart, position: Position, zoom: u8) -> [i32; 3] {
    let point = Mercator::from(position);
    let tile = TileId::containing(point, zoom);
    let inside = |along: f64| ((along / tile.side()).fract() * 256.0) as usize;
    pixel(&chart.paint(tile, 256, None), 256, inside(point.x), inside(point.y))
}

/// Round some places, the picture changes little more across a seam than beside it.
pub fn assert_seamless(chart: &Chart, places: &[(i32, i32)], zoom: u8, side: usize) {
    let (mut across, mut beside) = (0, 0);
    let tiles = places.iter().map(|&place| TileId::containing(at(place).into(), zoom));
    for id in tiles.collect::<BTreeSet<_>>() {
        let [here, east, south] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| {
            chart.paint(
                TileId { x: (id.x + x) % (1 << zoom), y: id.y + y, ..id },
                side as u32,
                None,
            )
        });
        for along in 0..side {
            let eastward = [(&here, side - 2), (&here, side - 1), (&east, 0), (&east, 1)];
            let southward = [(&here, side - 2), (&here, side - 1), (&south, 0), (&south, 1)];
            for [a, b, c, d] in [
                eastward.map(|(tile, x)| pixel(tile, side, x, along)),
                southward.map(|(tile, y)| pixel(tile, side, along, y)),
            ] {
                across += 2 * difference(b, c);
                beside += difference(a, b) + difference(c, d);
            }
        }
    }
    assert!(across * 100 < beside * 115, "zoom {zoom}: {across} against {beside}");
}
