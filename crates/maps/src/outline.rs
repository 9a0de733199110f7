//! An area's polygons, simplified and cut into triangles for the screen.

use earcut::Earcut;
use geo_vermonter_atlas::Mercator;

use crate::patch::{Patch, squared_gap};
use crate::point::{Bounds, Point};

/// Cutting into triangles can take quadratic time, so a polygon is kept within these.
const MAX_POINTS: usize = 30_000;
const MAX_HOLES: usize = 500;
/// Simplifying can too, so a long ring is taken this many points at a time.
const STRETCH: usize = 512;

/// One piece of an area, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    /// Its north-west and south-east corners.
    pub bounds: [Mercator; 2],
    /// The outer ring, then the holes. None repeats its first point.
    pub rings: Vec<Vec<Mercator>>,
    /// Three indices a triangle, into the rings laid end to end.
    pub triangles: Vec<u32>,
}

/// The patches as they look at a zoom, the largest first.
pub(crate) fn at_zoom(patches: &[Patch], zoom: u8) -> Vec<Polygon> {
    let pixel = 1.0 / (256.0 * f64::from(1_u32 << zoom));
    let shown = patches.iter().enumerate().filter_map(|(index, patch)| {
        // The largest is kept even as a speck, with enough of its shape to have an inside.
        let pixel = if index == 0 { pixel.min(extent(patch.bounds) / 8.0) } else { pixel };
        (extent(patch.bounds) >= pixel).then(|| polygon(patch, pixel))?
    });
    shown.collect()
}

fn extent(bounds: Bounds) -> f64 {
    let [low, high] = bounds.mercator();
    (high.x - low.x).max(high.y - low.y)
}

fn polygon(patch: &Patch, pixel: f64) -> Option<Polygon> {
    let (outer, holes) = patch.rings.split_first()?;
    let measured = holes.iter().map(|hole| (extent(Bounds::around(hole.iter().copied())), hole));
    let mut holes: Vec<_> = measured.filter(|&(extent, _)| extent >= pixel).collect();
    holes.sort_by(|a, b| b.0.total_cmp(&a.0));
    holes.truncate(MAX_HOLES);

    let project = |ring: &Vec<Point>| ring.iter().map(|at| at.mercator()).collect::<Vec<_>>();
    let all = std::iter::once(outer).chain(holes.iter().map(|&(_, hole)| hole));
    let mut rings: Vec<_> = all.map(project).collect();
    let mut tolerance = (pixel / 2.0).max(1e-12);
    loop {
        rings = rings.iter().map(|ring| simplified(ring, tolerance)).collect();
        if rings.iter().map(Vec::len).sum::<usize>() <= MAX_POINTS || tolerance > 1.0 {
            break;
        }
        tolerance *= 2.0;
    }
    Some(Polygon { bounds: patch.bounds.mercator(), triangles: triangles(&rings), rings })
}

/// By Douglas and Peucker's method. At least three points stay.
fn simplified(ring: &[Mercator], tolerance: f64) -> Vec<Mercator> {
    let count = ring.len();
    let mut kept = vec![false; count];
    let starts = (0..count).step_by(STRETCH);
    let mut stretches: Vec<_> = starts.map(|from| (from, count.min(from + STRETCH))).collect();
    let mut owed = if stretches.len() < 3 { 2 } else { 0 };
    while let Some((from, to)) = stretches.pop() {
        kept[from] = true;
        let ends = [ring[from], ring[to % count]];
        let gap = |at: Mercator| squared_gap(ends.map(|end| [end.x - at.x, end.y - at.y]));
        let gaps = (from + 1..to).map(|index| (gap(ring[index]), index));
        if let Some((widest, index)) = gaps.max_by(|a, b| a.0.total_cmp(&b.0))
            && (widest > tolerance * tolerance || owed > 0)
        {
            owed = (owed - 1).max(0);
            stretches.extend([(from, index), (index, to)]);
        }
    }
    ring.iter().zip(kept).filter_map(|(&at, is_kept)| is_kept.then_some(at)).collect()
}

fn triangles(rings: &[Vec<Mercator>]) -> Vec<u32> {
    let ends = rings.iter().scan(0, |end, ring| {
        *end += ring.len() as u32;
        Some(*end)
    });
    let hole_starts: Vec<_> = ends.take(rings.len() - 1).collect();
    let points = rings.iter().flatten().map(|at| [at.x, at.y]);
    let mut triangles = Vec::new();
    Earcut::new().earcut(points, &hole_starts, &mut triangles);
    triangles
}
