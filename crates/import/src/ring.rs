//! Rings in degrees, and their way across the antimeridian.

use geo::{Coord, Rect};
use geo_vermonter_atlas::Position;

/// Closed or not.
pub(crate) type Ring = Vec<Coord>;

const TURN: f64 = 360.0;
/// A map takes each side the short way round the globe, so a longer one is given in parts.
const LONGEST_SIDE: f64 = 90.0;

pub(crate) fn bounds<'a>(points: impl IntoIterator<Item = &'a Coord>) -> Option<Rect> {
    let mut points = points.into_iter();
    let first = *points.next()?;
    let (min, max) = points.fold((first, first), |(min, max), at| {
        let min = Coord { x: min.x.min(at.x), y: min.y.min(at.y) };
        (min, Coord { x: max.x.max(at.x), y: max.y.max(at.y) })
    });
    Some(Rect::new(min, max))
}

/// Closes a ring, and lets its longitudes run past 180 where it crosses the antimeridian, so that
/// it is whole on a flat map. It is put in the turn of the globe that is nearest to `near`.
pub(crate) fn make_continuous(ring: &mut Ring, near: f64) {
    let Some(&first) = ring.first() else { return };
    ring.push(first);
    ring.dedup();
    // A band round the whole globe has only such corners, and does not cross.
    if !ring.iter().all(|at| at.x.abs() == 180.0) {
        let mut previous = first.x;
        for at in ring.iter_mut() {
            at.x += turns(previous - at.x);
            previous = at.x;
        }
        if (previous - first.x).abs() > 180.0 {
            // It goes round a pole.
            let y = 90_f64.copysign(ring.iter().map(|at| at.y).sum());
            ring.extend([Coord { x: previous, y }, Coord { x: first.x, y }, first]);
        }
    }
    let shift = bounds(&*ring).map_or(0.0, |bounds| turns(near - bounds.center().x));
    ring.iter_mut().for_each(|at| at.x += shift);
}

/// The corners of a closed ring, back on the globe.
pub(crate) fn positions(ring: &[Coord]) -> Vec<Position> {
    let sides = ring.array_windows().flat_map(|&[from, to]: &[Coord; 2]| {
        let parts = ((to.x - from.x).abs() / LONGEST_SIDE) as u32 + 1;
        (0..parts).map(move |part| from + (to - from) * f64::from(part) / f64::from(parts))
    });
    let mut corners: Vec<_> = sides.map(position).collect();
    corners.dedup();
    corners
}

pub(crate) fn position(Coord { x, y }: Coord) -> Position {
    let x = if x.abs() > 180.0 { x - turns(x) } else { x };
    Position::from_micro((y * 1e6).round() as i32, (x * 1e6).round() as i32)
}

fn turns(degrees: f64) -> f64 {
    (degrees / TURN).round_ties_even() * TURN
}
