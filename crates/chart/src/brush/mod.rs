//! Painting one tile, in this order: ground, water, glyphs, boundaries, paper.

mod boundaries;
mod glyphs;
mod ground;
mod palette;
mod paper;
mod pen;
pub mod plan;
mod terrain;
mod upsampler;
mod water;

use crate::land::Land;
use crate::sheet::{SHEET, View};
use pen::Pen;
use terrain::TileTerrain;

/// The tile's pixels, or `None` if it is bare paper or has none.
pub fn paint(land: &Land, view: &View) -> Option<Vec<u8>> {
    let mut pen = Pen::new(view).filter(|_| view.bounds.meets(SHEET))?;
    let terrain = TileTerrain::new(land, view);
    ground::paint(&mut pen, &terrain);
    water::paint_streams(&mut pen, land);
    water::paint_lakes(&mut pen, land, &terrain);
    glyphs::paint(&mut pen, land, &terrain);
    boundaries::paint(&mut pen, land);
    paper::finish(&mut pen, &terrain.ink);
    Some(pen.into_pixels())
}
