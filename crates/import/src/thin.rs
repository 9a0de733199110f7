//! Drops the points that a line does not need, since a map is kept in its player's profile.

use geo::{Coord, LineString, Simplify};

use crate::progress::{Progress, Stage};
use crate::ring::{self, Ring};

/// Up to so many points, lines move by a metre at most.
const ENOUGH_VERTICES: usize = 300_000;
/// A ring's first few points cannot be spared, so they do not count.
const FEW: usize = 8;
const MOST_METRES: u32 = 1024;
/// No ring moves by more than this share of its size, so that small ones keep their shape.
const MOST_OF_RING: f64 = 0.02;
const METRES_PER_DEGREE: f64 = 111_320.0;
/// Douglas-Peucker is recursive, and quadratic at worst, so it is given this many sides at a time.
const RUN: usize = 256;

/// Thins closed rings, and gives the most that any line may have moved, in metres.
pub(crate) fn thin(mut rings: Vec<&mut Ring>, progress: &mut Progress) -> u32 {
    let (mut metres, all) = (1, rings.len());
    loop {
        for (done, ring) in rings.iter_mut().enumerate() {
            thin_ring(ring, f64::from(metres) / METRES_PER_DEGREE);
            progress.set(Stage::Thinning, done, all);
        }
        let vertices: usize = rings.iter().map(|ring| ring.len().saturating_sub(FEW)).sum();
        if vertices <= ENOUGH_VERTICES || metres == MOST_METRES {
            // Each pass adds to those before it.
            return 2 * metres - 1;
        }
        metres *= 2;
    }
}

fn thin_ring(ring: &mut Ring, degrees: f64) {
    let Some(bounds) = ring::bounds(&*ring) else { return };
    // Measured where a degree of longitude is longest, so that no part moves too far.
    let narrowing = 0_f64.clamp(bounds.min().y, bounds.max().y).to_radians().cos();
    let size = (bounds.width() * narrowing).min(bounds.height());
    let tolerance = degrees.min(size * MOST_OF_RING);
    let mut kept = vec![ring[0]];
    for first in (0..ring.len() - 1).step_by(RUN) {
        let run = &ring[first..ring.len().min(first + RUN + 1)];
        let line: LineString =
            run.iter().map(|at| Coord { x: at.x * narrowing, y: at.y }).collect();
        kept.extend(line.simplify_idx(tolerance).into_iter().skip(1).map(|index| run[index]));
    }
    if kept.len() > 3 {
        *ring = kept;
    }
}
