//! Steps that cross the same share of the screen at any latitude and zoom.

use std::f64::consts::TAU;

use geo_vermonter_atlas::Position;

use super::action::Direction;

/// Where Web Mercator ends, in microdegrees.
const MAX_LAT: i32 = 85_000_000;

/// Where a step of so many pixels at `zoom` leads.
pub(super) fn step(from: Position, direction: Direction, pixels: u16, zoom: u8) -> Position {
    let turns = turns(pixels, zoom);
    let north = |turns: f64| {
        let lat = libm::atan(libm::sinh(TAU * (northing(from) + turns))).to_degrees();
        Position::from_micro(
            ((lat * 1e6).round() as i32).clamp(-MAX_LAT, MAX_LAT),
            from.lon_micro(),
        )
    };
    let east = (turns * 360e6).round() as i32;
    match direction {
        Direction::North => north(turns),
        Direction::South => north(-turns),
        Direction::East => from.round_the_globe(0, east),
        Direction::West => from.round_the_globe(0, -east),
    }
}

/// How many such steps apart two places are on the screen.
pub(super) fn steps_apart(a: Position, b: Position, pixels: u16, zoom: u8) -> f64 {
    let east = (b.lon() - a.lon()) / 360.0;
    libm::hypot(east - east.round(), northing(b) - northing(a)) / turns(pixels, zoom)
}

/// As a share of the world's width.
fn turns(pixels: u16, zoom: u8) -> f64 {
    f64::from(pixels) / f64::from(256_u32 << zoom)
}

fn northing(at: Position) -> f64 {
    libm::asinh(libm::tan(at.lat().clamp(-85.0, 85.0).to_radians())) / TAU
}
