//! Painting one tile of the town plan: ground, buildings, water, glyphs, ways, paper.

mod ground;
mod ways;

use std::iter::once;

use tiny_skia::PathBuilder;

use super::pen::Pen;
use super::{palette, paper, terrain, water};
use crate::plan::{Plan, RIVER_WIDTH};
use crate::sheet::View;

/// The tile's pixels, or `None` if it is bare paper or has none.
pub fn paint(plan: &Plan, view: &View) -> Option<Vec<u8>> {
    let middle = view.bounds.min.lerp(view.bounds.max, 0.5);
    let mut pen =
        Pen::new(view).filter(|_| plan.is_within(middle.distance(view.bounds.max), middle))?;
    let blank = terrain::blank(view);
    let from_shore = terrain::distances(&blank, view, once(&plan.lake), true);

    ground::paint(&mut pen, plan);
    let mut river = PathBuilder::new();
    pen.trace_broad(&mut river, &plan.river.points, RIVER_WIDTH / view.dot);
    pen.stroke(river.clone(), RIVER_WIDTH / view.dot + 2.0, palette::SHORE, 1.0);
    water::paint_still_water(&mut pen, once(&plan.lake), &from_shore);
    // After the lake, so that the river opens the shore at its mouth.
    pen.stroke(river, RIVER_WIDTH / view.dot, palette::SHALLOWS, 1.0);
    ground::paint_glyphs(&mut pen, plan, &from_shore);
    ways::paint(&mut pen, plan);
    paper::finish(&mut pen, &blank.map(|_, at| plan.ink(at)));
    Some(pen.into_pixels())
}
