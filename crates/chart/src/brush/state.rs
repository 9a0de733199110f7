//! One tile of Vermont, in this order: ground, water, glyphs, roads and boundaries, paper.

use super::pen::Pen;
use super::terrain::TileTerrain;
use super::{boundaries, glyphs, ground, paper, roads, water};
use crate::land::Land;
use crate::sheet::{SHEET, View};

/// The zoom from which each class of road is drawn.
const ROAD_ZOOMS: [u8; roads::CLASSES] = [6, 7, 8, 10];

/// The tile's pixels, or `None` if it is bare paper or has none.
pub fn paint(land: &Land, view: &View) -> Option<Vec<u8>> {
    let mut pen = Pen::new(view).filter(|_| view.bounds.meets(SHEET))?;
    let terrain = TileTerrain::new(land, view);
    ground::paint(&mut pen, &terrain);
    if view.zoom >= 6 {
        water::paint_rivers(&mut pen, land);
    }
    water::paint_lakes(&mut pen, land, &terrain);
    glyphs::paint(&mut pen, land, &terrain);
    boundaries::paint_counties(&mut pen, land);
    roads::paint(&mut pen, |class, lines| {
        let shown = land.roads.iter().filter(|road| road.class == class);
        shown
            .filter(|_| view.zoom >= ROAD_ZOOMS[class])
            .for_each(|road| lines.add_curve(&road.line));
    });
    boundaries::paint(&mut pen, land);
    paper::finish(&mut pen, &terrain.ink);
    Some(pen.into_pixels())
}
