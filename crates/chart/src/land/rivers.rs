//! The named rivers, drawn through their waypoints and joined to the water they flow into.

use geo_vermonter_data as data;

use super::{Lake, River};
use crate::curve::{Curve, meandering, through};
use crate::sheet::{KM, Point};
use crate::tables::{self, RiverRow};

/// A river that ends this near to other water flows into it.
const MOUTH_REACH: f32 = 3.0 * KM;

/// A river on the border runs this far outside it, so that the line lies along its bank.
const BANK: f32 = 4.5;

pub(super) fn all(border: &Curve, lakes: &[Lake]) -> Vec<River> {
    let mut rivers: Vec<River> = Vec::new();
    for row in tables::drawn::<RiverRow>(data::DRAWN_RIVERS) {
        let mut waypoints: Vec<Point> = row.course.iter().map(|waypoint| waypoint.0).collect();
        let shores = lakes.iter().map(|lake| &lake.shore);
        let waters = rivers.iter().map(|river| &river.course).chain(shores);
        if let Some(end) = waypoints.last_mut() {
            *end = mouth(*end, waters).unwrap_or(*end);
        }
        let points = match row.border_leg {
            Some(leg) => by_the_border(&mut waypoints, leg, border),
            None => meandering(through(&waypoints)),
        };
        let RiverRow { name, upstream_km, .. } = row;
        rivers.push(River { name, course: Curve::new(points), upstream_km });
    }
    rivers
}

fn mouth<'a>(end: Point, waters: impl Iterator<Item = &'a Curve>) -> Option<Point> {
    waters
        .filter(|water| water.bounds.grown(MOUTH_REACH).holds(end))
        .map(|water| (water, water.nearest(end)))
        .filter(|(_, (_, distance))| *distance < MOUTH_REACH)
        .min_by(|(_, a), (_, b)| a.1.total_cmp(&b.1))
        .map(|(water, (index, _))| water.points[index])
}

/// A course that takes the shorter way along the border from waypoint `leg` to the next.
fn by_the_border(waypoints: &mut [Point], leg: usize, border: &Curve) -> Vec<Point> {
    let [from, to] = [leg, leg + 1].map(|index| border.nearest(waypoints[index]).0);
    let beside = |index: usize| border.points[index] - border.heading(index, 3).across() * BANK;
    (waypoints[leg], waypoints[leg + 1]) = (beside(from), beside(to));
    let count = border.points.len();
    let onward = (to + count - from) % count;
    let (steps, stride) =
        if onward < count / 2 { (onward, 1) } else { (count - onward, count - 1) };
    let mut points = meandering(through(&waypoints[..=leg]));
    points.extend((1..steps).map(|step| beside((from + step * stride) % count)));
    points.extend(meandering(through(&waypoints[leg + 1..])));
    points
}
