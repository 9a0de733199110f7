//! The roads in and near Vermont, from Natural Earth.

use geo_vermonter_atlas::Position;
use geo_vermonter_data as data;

use crate::curve::{Curve, through_in_steps};
use crate::sheet::Point;

/// The table's unit, in millionths of a degree.
const STEP: i32 = 400;

pub struct Road {
    /// From 0, a freeway, to 3, a road with no number.
    pub class: usize,
    /// Such as "US 7"; it may be empty.
    pub route: &'static str,
    pub line: Curve,
}

pub(super) fn all() -> Vec<Road> {
    let mut roads = Vec::new();
    for (class, route, lines) in data::rows::<(usize, &str, &str)>(data::ROADS) {
        for line in lines.split(' ') {
            let waypoints: Vec<Point> = decoded(line).into_iter().map(Point::from).collect();
            roads.push(Road { class, route, line: Curve::new(through_in_steps(&waypoints, 6.0)) });
        }
    }
    roads
}

/// Reads an encoded polyline: five bits a character, with a sixth to say that more follow.
fn decoded(line: &str) -> Vec<Position> {
    let numbers = line.as_bytes().split_inclusive(|&byte| byte < 95).map(|digits| {
        let bits = digits.iter().rfold(0, |bits, &byte| bits << 5 | (i32::from(byte) - 63) & 31);
        STEP * if bits & 1 == 1 { !(bits >> 1) } else { bits >> 1 }
    });
    let (numbers, mut at) = (numbers.collect::<Vec<_>>(), Position::from_micro(0, 0));
    let walk = |&[north, east]: &[i32; 2]| {
        at = at.offset(north, east);
        at
    };
    numbers.as_chunks().0.iter().map(walk).collect()
}
