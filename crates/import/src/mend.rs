//! Makes valid polygons of an area's rings, which may cross, overlap or wind either way.

use geo::{BooleanOps, Coord, LineString, MultiPolygon, Polygon, unary_union};
use geo_vermonter_atlas::Position;

use crate::ring::{self, Ring};

/// Lines so many times longer than their area is wide may cross each other a million times. A
/// ragged coast stays under a few hundred.
const MOST_WINDING: f64 = 1000.0;

/// About ten metres.
const SPECK_DEGREES: f64 = 1e-4;

/// Whether mending these closed rings could take more time and memory than there is.
pub(crate) fn is_tangled(polygons: &[Vec<Ring>]) -> bool {
    let rings: Vec<_> = polygons.iter().flatten().collect();
    winds_too_much(&rings) || rings.chunks(1).any(winds_too_much)
}

fn winds_too_much(rings: &[&Ring]) -> bool {
    let sides = rings.iter().flat_map(|ring| ring.array_windows());
    let length: f64 = sides.map(|[a, b]: &[Coord; 2]| (a.x - b.x).abs() + (a.y - b.y).abs()).sum();
    ring::bounds(rings.iter().copied().flatten())
        .is_some_and(|bounds| length > MOST_WINDING * (bounds.width() + bounds.height()))
}

/// All the ground that any of the polygons covers: each an outer ring, and then its holes.
pub(crate) fn mend(polygons: Vec<Vec<Ring>>) -> Vec<Vec<Vec<Position>>> {
    let mut valid: Vec<_> = polygons.into_iter().filter_map(made_valid).collect();
    let joined = if valid.len() == 1 { valid.remove(0) } else { unary_union(&valid) };
    let rounded = |ring: &LineString| Some(ring::positions(&ring.0)).filter(|it| it.len() >= 3);
    let rings = |polygon: &Polygon| {
        let holes = polygon.interiors().iter().filter_map(rounded);
        Some(std::iter::once(rounded(polygon.exterior())?).chain(holes).collect())
    };
    joined.iter().filter_map(rings).collect()
}

/// For an area that rounding may take away: a ring with no inside, which keeps its name and place.
pub(crate) fn speck(polygons: &[Vec<Ring>]) -> Option<Vec<Position>> {
    let bounds = ring::bounds(polygons.iter().flatten().flatten())?;
    let at = ring::position(bounds.center());
    let corners = (0..3).map(|east| at.round_the_globe(0, east));
    (bounds.width().max(bounds.height()) < SPECK_DEGREES).then(|| corners.collect())
}

/// The overlay fills by the even-odd rule, so it need not be told which rings are holes.
fn made_valid(rings: Vec<Ring>) -> Option<MultiPolygon> {
    // Under a microdegree, a ring would be rounded away.
    let has_inside = |ring: &Ring| {
        ring.len() > 3 && ring::bounds(ring).is_some_and(|it| it.width().min(it.height()) >= 1e-6)
    };
    let mut rings = rings.into_iter().filter(has_inside).map(LineString::new);
    let polygon = Polygon::new(rings.next()?, rings.collect());
    Some(polygon.union(&MultiPolygon::empty())).filter(|valid| !valid.0.is_empty())
}
