//! Great circles, beside geographiclib's.

use geo_vermonter_atlas::{Compass, Position};

use crate::samples::at;

fn table() -> impl Iterator<Item = (Position, Position, f64, f64)> {
    include_str!("../fixtures/great-circles.tsv").lines().map(|row| {
        let row: Vec<f64> = row.split('\t').map(|field| field.parse().unwrap()).collect();
        let position =
            |first: usize| Position::from_micro(row[first] as i32, row[first + 1] as i32);
        (position(0), position(2), row[4], row[5])
    })
}

#[test]
fn distances_agree_with_geographiclib_to_a_metre() {
    assert_eq!(table().count(), 200);
    for (from, to, metres, _) in table() {
        assert!((f64::from(from.great_circle_to(to)) - metres).abs() < 1.0, "{from:?} to {to:?}");
        assert_eq!(from.great_circle_to(to), to.great_circle_to(from));
    }
}

#[test]
fn a_heading_is_the_nearest_to_geographiclibs_bearing() {
    use Compass::*;
    let clockwise = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
    for (from, to, _, bearing) in table() {
        let eighth = clockwise.iter().position(|&it| it == from.heading_to(to)).unwrap();
        let off = (eighth as f64 * 45.0 - bearing + 180.0).rem_euclid(360.0) - 180.0;
        assert!(off.abs() <= 22.51, "{from:?} to {to:?}");
    }
}

#[test]
fn a_step_goes_round_the_antimeridian_and_stops_at_a_pole() {
    assert_eq!(at(10.0, 179.5).round_the_globe(0, 1_000_000), at(10.0, -179.5));
    assert_eq!(at(10.0, -179.5).round_the_globe(-500_000, -1_000_000), at(9.5, 179.5));
    assert_eq!(at(89.0, 0.0).round_the_globe(i32::MAX, 0), at(90.0, 0.0));
}
