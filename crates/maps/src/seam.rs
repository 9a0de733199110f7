//! Lays a player's shapes out on one side of the antimeridian or the other.

use geo_vermonter_atlas::Position;

use crate::point::{Bounds, HALF_TURN, Point, TURN, wrapped};

/// A polygon's rings with no jump at the antimeridian, its west end being a true longitude.
/// Rings of under three points are dropped, and the whole polygon if that is the outer one.
pub(crate) fn joined_up(rings: &[Vec<Position>]) -> Option<Vec<Vec<Point>>> {
    let (outer, holes) = rings.split_first()?;
    let outer = ring(outer)?;
    let west = Bounds::around(outer.iter().copied()).south_west.x;
    let east = Bounds::around(outer.iter().copied()).north_east.x;
    let holes = holes.iter().filter_map(|hole| ring(hole)).map(|mut hole| {
        if hole[0].x < west && hole[0].x + TURN <= east {
            move_east(&mut hole, TURN);
        }
        hole
    });
    Some(std::iter::once(outer).chain(holes).collect())
}

pub(crate) fn move_east(ring: &mut [Point], by: i32) {
    ring.iter_mut().for_each(|at| at.x += by);
}

/// The longitude at which a map of these boxes begins: the east side of the widest gap between
/// them. Whatever begins west of it belongs one turn to the east.
pub(crate) fn west_end(mut boxes: Vec<Bounds>) -> i32 {
    boxes.sort_unstable_by_key(|bounds| bounds.south_west.x);
    let farthest = boxes.iter().map(|bounds| bounds.north_east.x).max().unwrap_or(0);
    let (mut covered, mut widest) = (farthest - TURN, (0, -HALF_TURN));
    for [low, high] in boxes.iter().map(|bounds| bounds.corners()) {
        if low.x - covered > widest.0 {
            widest = (low.x - covered, low.x);
        }
        covered = covered.max(high.x);
    }
    widest.1
}

fn ring(positions: &[Position]) -> Option<Vec<Point>> {
    let mut points: Vec<Point> = positions.iter().map(|&at| at.into()).collect();
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    (points.len() >= 3).then(|| the_short_way(&points).unwrap_or(points))
}

/// Each side goes the short way round. `None` if the ring would then circle the globe.
fn the_short_way(points: &[Point]) -> Option<Vec<Point>> {
    let step = |from: Point, to: Point| match to.x - from.x {
        east if east.abs() > HALF_TURN => wrapped(east),
        east => east,
    };
    let (mut x, mut joined) = (points[0].x, Vec::with_capacity(points.len()));
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        joined.push(Point { x, y: from.y });
        x += step(from, to);
        if x.abs_diff(points[0].x) > TURN.unsigned_abs() {
            return None;
        }
    }
    let bounds = Bounds::around(joined.iter().copied());
    move_east(&mut joined, wrapped(bounds.south_west.x) - bounds.south_west.x);
    // A box from 180 west to 180 east would otherwise shrink to a line.
    (x == points[0].x && (1..=i64::from(TURN)).contains(&bounds.width())).then_some(joined)
}
