//! From the world to one tile's dots. It clips in `f64`, where a far corner is still exact.

use geo_vermonter_atlas::{Mercator, TileId};
use geo_vermonter_maps::Shape;

use crate::sheet::{Point, TILE_DOTS, point};

/// Nothing further than this many dots from a tile changes it.
pub const MARGIN: f32 = 28.0;
/// A rounded corner begins no more than this many dots from its point.
const CORNER: f32 = 16.0;
/// Lines are cut so far out that the cut changes no corner in sight.
const CUT: f64 = (MARGIN + 4.0 * CORNER) as f64;
const SIDE: f64 = TILE_DOTS as f64;

/// Lines or closed rings, in dots.
pub type Parts = Vec<Vec<Point>>;

pub struct Window {
    corner: Mercator,
    /// Dots in the width of the world.
    pub scale: f64,
}

impl Window {
    pub fn new(tile: TileId) -> Self {
        Self { corner: tile.corner(), scale: SIDE / tile.side() }
    }

    /// A point, so many turns round the world further east, in dots.
    #[inline]
    pub fn place(&self, at: Mercator, turn: f64) -> [f64; 2] {
        [(at.x + turn - self.corner.x) * self.scale, (at.y - self.corner.y) * self.scale]
    }

    /// The turns round the world that bring a box into sight.
    pub fn turns(&self, [min, max]: [Mercator; 2]) -> impl Iterator<Item = f64> {
        [-1.0, 0.0, 1.0].into_iter().filter(move |&turn| {
            let ([left, top], [right, bottom]) = (self.place(min, turn), self.place(max, turn));
            right.min(bottom) > -f64::from(MARGIN) && left.max(top) < SIDE + f64::from(MARGIN)
        })
    }

    /// What is in sight of some rings, or of open lines.
    pub fn parts(&self, bounds: [Mercator; 2], parts: &[Vec<Mercator>], closed: bool) -> Parts {
        let mut seen = Vec::new();
        for turn in self.turns(bounds) {
            let clipped = parts.iter().map(|part| self.clipped(part, turn, closed));
            seen.extend(clipped.filter(|part| part.len() > if closed { 3 } else { 1 }));
        }
        seen
    }

    /// As [`Self::parts`], with the corners eased: from close by, the data's legs are long.
    pub fn eased(&self, shape: &Shape, closed: bool) -> Parts {
        let mut parts = self.parts(shape.bounds, &shape.parts, closed);
        for part in parts.iter_mut().filter(|_| self.scale >= SIDE * 128.0) {
            *part = eased(&eased(part, CORNER, closed), CORNER / 2.0, closed);
        }
        parts
    }

    /// The longer side of a box, in dots.
    pub fn size(&self, [min, max]: [Mercator; 2]) -> f32 {
        ((max.x - min.x).max(max.y - min.y) * self.scale) as f32
    }

    fn clipped(&self, part: &[Mercator], turn: f64, closed: bool) -> Vec<Point> {
        let mut line: Vec<[f64; 2]> = Vec::new();
        let (mut last_cell, mut last_sides, mut beyond) = ([i64::MAX; 2], [0; 2], 0);
        for (index, &at) in part.iter().enumerate() {
            let at = self.place(at, turn);
            // One point to a dot is enough, and every tile has the same dots.
            let cell = at.map(|along| (along + 1e9) as i64);
            if std::mem::replace(&mut last_cell, cell) == cell && index + 1 < part.len() {
                continue;
            }
            let sides = sides(at);
            // Of three points running that are beyond one side, the middle one changes nothing.
            if sides & last_sides[0] & last_sides[1] != 0 {
                line.pop();
            } else {
                last_sides[0] = last_sides[1];
            }
            (last_sides[1], beyond) = (sides, beyond | sides);
            line.push(at);
        }
        for side in (0..4).filter(|side| beyond >> side & 1 == 1) {
            line = cut(&line, side, closed);
        }
        let ends = line.iter().chain(line.first().filter(|_| closed));
        ends.map(|&[x, y]| point(x as f32, y as f32)).collect()
    }
}

/// A bit for each side that a point is beyond: west, north, east and south.
#[inline]
fn sides([x, y]: [f64; 2]) -> u8 {
    let beyond = |along: f64| u8::from(along < -CUT) | u8::from(along > SIDE + CUT) << 2;
    beyond(x) | beyond(y) << 1
}

/// Sutherland and Hodgman's clipping, for one side. What lay beyond it now runs along it.
fn cut(line: &[[f64; 2]], side: usize, closed: bool) -> Vec<[f64; 2]> {
    let inside = |at: [f64; 2]| if side < 2 { at[side] + CUT } else { SIDE + CUT - at[side - 2] };
    let mut kept = Vec::new();
    let mut last = line.last().copied().filter(|_| closed);
    for &to in line {
        if let Some(from) = last.replace(to)
            && (inside(from) < 0.0) != (inside(to) < 0.0)
        {
            let share = inside(from) / (inside(from) - inside(to));
            kept.push([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share));
        }
        if inside(to) >= 0.0 {
            kept.push(to);
        }
    }
    kept
}

/// Cuts each corner, by no more than `most` dots. An open line keeps its ends.
fn eased(line: &[Point], most: f32, closed: bool) -> Vec<Point> {
    let mut points = Vec::with_capacity(2 * line.len());
    points.extend(line.first().filter(|_| !closed));
    for leg in line.windows(2) {
        let share = (most / leg[0].distance(leg[1])).min(0.25);
        points.extend([leg[0].lerp(leg[1], share), leg[1].lerp(leg[0], share)]);
    }
    points.extend(if closed { points.first() } else { line.last() }.copied());
    points
}
