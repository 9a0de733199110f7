//! The last pass: fades the drawing at its edges, and gives the paper its grain.

use super::palette::{self, PAPER, blend};
use super::pen::Pen;
use super::upsampler::Upsampler;
use crate::grid::Grid;
use crate::noise::{floor, hash};

/// How far the grain lightens or darkens a pixel, out of 255.
const GRAIN: f32 = 2.9;

/// `ink` says how strongly each place is printed.
pub fn finish(pen: &mut Pen, ink: &Grid) {
    let ink = Upsampler::new(ink, pen.view);
    let corner = pen.view.bounds.min * (1.0 / pen.view.pixel_size());
    let (left, top) = (floor(corner.x), floor(corner.y));
    for (y, row) in pen.rows().enumerate() {
        let ink = ink.row(y);
        for (x, pixel) in row.iter_mut().enumerate() {
            let strength = ink.at(x);
            if strength < 0.999 {
                *pixel = palette::pixel(blend(PAPER, palette::read(*pixel), strength));
            }
            // The grain fades too, so that far paper matches a plain fill of the same colour.
            let speck = 2.0 * hash(left + x as i32, top + y as i32, 40) - 1.0;
            let grain = (GRAIN * strength * speck) as i8;
            let grained = |level: u8| level.saturating_add_signed(grain);
            *pixel = [grained(pixel[0]), grained(pixel[1]), grained(pixel[2]), u8::MAX];
        }
    }
}
