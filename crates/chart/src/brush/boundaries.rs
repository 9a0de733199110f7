//! The state's border, and the lines between its counties and between its neighbours.

use tiny_skia::PathBuilder;

use super::lines::Lines;
use super::palette;
use super::pen::Pen;
use crate::curve::Curve;
use crate::land::Land;

/// A long dash and a short one, as ranges of a line's points, and the length of the pattern.
const DASHES: [(usize, usize); 2] = [(0, 5), (6, 7)];
const PATTERN: usize = 8;

pub fn paint_counties(pen: &mut Pen, land: &Land) {
    let view = pen.view;
    if view.zoom >= 7 {
        let band = view.by_zoom([2.0, 3.0, 4.5, 6.0, 7.0, 8.0]);
        let mut lines = Lines::new(view, band);
        land.county_lines.iter().for_each(|line| lines.add_curve(line));
        lines.print(pen, band, palette::AREA_BAND, 0.3);
        lines.print(pen, view.by_zoom([0.5, 0.65, 0.7, 0.8, 0.8, 0.8]), palette::AREA_LINE, 0.85);
    }
}

pub fn paint(pen: &mut Pen, land: &Land) {
    let view = pen.view;
    let mut neighbours = PathBuilder::new();
    for line in &land.neighbour_lines {
        trace_dashed(pen, &mut neighbours, line);
    }
    let width = view.by_zoom([1.1, 1.3, 1.5, 1.5, 1.5, 1.6]);
    pen.stroke(neighbours, 0.8 * width, palette::NEIGHBOUR_LINE, 1.0);

    let mut border = PathBuilder::new();
    if view.zoom >= 12 {
        trace_dashed(pen, &mut border, &land.border);
    } else {
        pen.trace(&mut border, &land.border.thinned(1.5 * view.dot));
    }
    pen.stroke(border, width, palette::BORDER, 1.0);
}

/// Dashes are counted from the start of the line, so that they carry on from tile to tile.
fn trace_dashed(pen: &Pen, path: &mut PathBuilder, line: &Curve) {
    if !line.bounds.meets(pen.view.with_margin(2.0)) {
        return;
    }
    for repeat in line.thinned(3.0 * pen.view.dot).chunks(PATTERN) {
        for dash in DASHES.iter().filter_map(|&(from, to)| repeat.get(from..=to)) {
            pen.trace(path, dash);
        }
    }
}
