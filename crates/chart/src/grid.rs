//! A quantity sampled at evenly spaced points of the sheet.

use std::ops::Range;

use crate::noise::{floor, mix, unit};
use crate::sheet::{Bounds, Point, TILE_DOTS, View, point};

#[derive(Clone)]
pub struct Grid {
    corner: Point,
    pub step: f32,
    pub columns: usize,
    pub values: Vec<f32>,
}

impl Grid {
    pub fn new(bounds: Bounds, step: f32, value: f32) -> Self {
        let count = |length: f32| (length / step).round() as usize + 1;
        let size = bounds.max - bounds.min;
        let columns = count(size.x);
        Self { corner: bounds.min, step, columns, values: vec![value; columns * count(size.y)] }
    }

    /// In dots from a tile's corner: the middle of each pixel, and of `margin` more on every side.
    pub fn of_pixels(view: &View, margin: usize, value: f32) -> Self {
        let (step, columns) = (TILE_DOTS / view.pixels as f32, view.pixels as usize + 2 * margin);
        let corner = point(step, step) * (0.5 - margin as f32);
        Self { corner, step, columns, values: vec![value; columns * columns] }
    }

    /// A grid of the same points, with a value worked out from each one's index and place.
    #[inline]
    pub fn map(&self, mut value: impl FnMut(usize, Point) -> f32) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for row in 0..self.rows() {
            for column in 0..self.columns {
                values.push(value(values.len(), self.point(column, row)));
            }
        }
        Self { values, ..*self }
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    #[inline]
    pub fn point(&self, column: usize, row: usize) -> Point {
        self.corner + point(column as f32, row as f32) * self.step
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { min: self.corner, max: self.point(self.columns - 1, self.rows() - 1) }
    }

    /// The value anywhere, by straight lines between the samples.
    #[inline]
    pub fn at(&self, at: Point) -> f32 {
        let (index, east, south) = self.cell(at);
        let (upper, lower) = (&self.values[index..], &self.values[index + self.columns..]);
        mix(mix(upper[0], upper[1], east), mix(lower[0], lower[1], east), south)
    }

    /// The value of the sample nearest to a point.
    #[inline]
    pub fn nearest(&self, at: Point) -> f32 {
        let Point { x, y } = (at - self.corner) * (1.0 / self.step) + point(0.5, 0.5);
        let start = (y as usize).saturating_mul(self.columns).min(self.values.len() - self.columns);
        self.values[start + (x as usize).min(self.columns - 1)]
    }

    /// The value anywhere, by a B-spline: slower, but with no creases for the light to catch.
    #[inline]
    pub fn smoothly_at(&self, at: Point) -> f32 {
        let (index, east, south) = self.cell(at);
        let row = |start: usize| {
            let values = &self.values[start - 1..start + 3];
            spline([values[0], values[1], values[2], values[3]], east)
        };
        let down = self.columns;
        spline([row(index - down), row(index), row(index + down), row(index + 2 * down)], south)
    }

    /// The sample north-west of a point, and how far past it the point lies; held off the edges.
    #[inline]
    fn cell(&self, at: Point) -> (usize, f32, f32) {
        let Point { x, y } = (at - self.corner) * (1.0 / self.step);
        let column = (x as usize).max(1).min(self.columns - 3);
        let row = (y as usize).max(1).min(self.rows() - 3);
        (row * self.columns + column, unit(x - column as f32), unit(y - row as f32))
    }

    /// Visits every sample within `reach` of a segment, with its distance and how far along the
    /// segment it lies, from 0 to 1.
    #[inline]
    pub fn near(&mut self, ends: [Point; 2], reach: f32, visit: impl Fn(&mut f32, f32, f32)) {
        let Bounds { min, max } = Bounds::around(&ends).grown(reach);
        let columns = self.span(min.x - self.corner.x, max.x - self.corner.x, self.columns);
        if columns.is_empty() {
            return;
        }
        let leg = ends[1] - ends[0];
        let per_length = leg * (1.0 / leg.dot(leg).max(1e-6));
        for row in self.span(min.y - self.corner.y, max.y - self.corner.y, self.rows()) {
            let mut offset = self.point(columns.start, row) - ends[0];
            for value in &mut self.values[row * self.columns..][columns.clone()] {
                let along = unit(offset.dot(per_length));
                let distance = offset.distance(leg * along);
                if distance < reach {
                    visit(value, distance, along);
                }
                offset.x += self.step;
            }
        }
    }

    /// Lowers each sample within `reach` of a line to its distance from it.
    pub fn measure_from(&mut self, line: &[Point], reach: f32) {
        let bounds = self.bounds().grown(reach);
        for leg in line.windows(2).filter(|leg| bounds.meets(Bounds::around(leg))) {
            self.near([leg[0], leg[1]], reach, |value, distance, _| *value = value.min(distance));
        }
    }

    /// Flips the sign of every sample inside a ring.
    pub fn negate_inside(&mut self, ring: &[Point]) {
        self.change_inside(&[ring], |value| -value);
    }

    /// Changes every sample that is inside an odd number of some closed rings.
    pub fn change_inside(&mut self, rings: &[impl AsRef<[Point]>], change: impl Fn(f32) -> f32) {
        let (mut crossings, rows) = (Vec::new(), self.rows());
        for leg in rings.iter().flat_map(|ring| ring.as_ref().windows(2)) {
            let (from, to) = (leg[0] - self.corner, leg[1] - self.corner);
            for row in self.span(from.y.min(to.y), from.y.max(to.y), rows) {
                let share = (row as f32 * self.step - from.y) / (to.y - from.y);
                crossings.push((row, mix(from.x, to.x, share)));
            }
        }
        crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for &[(row, west), (_, east)] in crossings.as_chunks().0 {
            let inside = self.span(west, east, self.columns);
            for value in &mut self.values[row * self.columns..][inside] {
                *value = change(*value);
            }
        }
    }

    /// Averages each sample with its neighbours, which spoils one more sample in from each edge.
    pub fn soften(&mut self) {
        for gap in [1, self.columns] {
            let old = self.values.clone();
            for index in gap..old.len() - gap {
                self.values[index] = (old[index - gap] + old[index] + old[index + gap]) / 3.0;
            }
        }
    }

    /// The indices of the samples past `from` and up to `to`, both measured from the corner.
    #[inline]
    fn span(&self, from: f32, to: f32, count: usize) -> Range<usize> {
        let next = |length: f32| ((floor(length / self.step) + 1).max(0) as usize).min(count);
        next(from)..next(to)
    }
}

#[inline]
fn spline([a, b, c, d]: [f32; 4], share: f32) -> f32 {
    let (cubic, square) = (d - a + 3.0 * (b - c), 3.0 * (a + c) - 6.0 * b);
    (((cubic * share + square) * share + 3.0 * (c - a)) * share + a + 4.0 * b + c) * (1.0 / 6.0)
}
