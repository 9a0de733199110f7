//! Many lines of one style, kept as each pixel's distance from the nearest.
//!
//! A stroked path costs more for each leg, and here a band or a casing costs no second tracing.

use super::palette::{self, Ink, blend};
use super::pen::Pen;
use crate::curve::Curve;
use crate::grid::Grid;
use crate::noise::unit;
use crate::sheet::{Bounds, Point, TILE_DOTS, View, point};

/// A leg is measured in pieces of at most this many dots, whose bounds hug it.
const PIECE: f32 = 10.0;

pub struct Lines<'a> {
    view: &'a View,
    /// In dots. It is made when the first line shows.
    distances: Option<Grid>,
    reach: f32,
}

impl<'a> Lines<'a> {
    /// For printing no more than `width` dots wide.
    pub fn new(view: &'a View, width: f32) -> Self {
        Self { view, distances: None, reach: 0.5 * (width + 1.0 / view.pixels_per_dot()) }
    }

    /// Adds a line in dots.
    pub fn add(&mut self, line: &[Point]) {
        let reach = self.reach;
        let shown = Bounds { min: point(0.0, 0.0), max: point(TILE_DOTS, TILE_DOTS) }.grown(reach);
        for leg in line.windows(2).filter(|leg| shown.meets(Bounds::around(leg))) {
            let grid = self.distances.get_or_insert_with(|| Grid::of_pixels(self.view, 0, reach));
            for piece in pieces([leg[0], leg[1]], PIECE) {
                grid.near(piece, reach, |value, distance, _| *value = value.min(distance));
            }
        }
    }

    /// Adds a line on the sheet.
    pub fn add_curve(&mut self, curve: &Curve) {
        if curve.bounds.meets(self.view.with_margin(self.reach)) {
            self.add(&curve.points.iter().map(|&at| self.view.place(at)).collect::<Vec<_>>());
        }
    }

    pub fn print(&self, pen: &mut Pen, width: f32, ink: Ink, opacity: f32) {
        let Some(grid) = &self.distances else { return };
        let scale = self.view.pixels_per_dot();
        let (edge, thinness) = (0.5 * (width + 1.0 / scale), unit(width * scale));
        for (row, distances) in pen.rows().zip(grid.values.chunks(grid.columns)) {
            for (pixel, &distance) in row.iter_mut().zip(distances) {
                if distance < edge {
                    let cover = ((edge - distance) * scale).min(thinness);
                    *pixel = palette::pixel(blend(palette::read(*pixel), ink, cover * opacity));
                }
            }
        }
    }
}

/// A leg cut into equal pieces, none longer than `most`.
pub fn pieces([from, to]: [Point; 2], most: f32) -> impl Iterator<Item = [Point; 2]> {
    let count = (from.distance(to) / most) as u32 + 1;
    let at = move |piece: u32| from.lerp(to, piece as f32 / count as f32);
    (0..count).map(move |piece| [at(piece), at(piece + 1)])
}
