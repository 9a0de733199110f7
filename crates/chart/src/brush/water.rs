//! Rivers that widen as they go, and lakes with lined shores.

use tiny_skia::PathBuilder;

use super::palette::{self, Ink, blend};
use super::pen::Pen;
use super::terrain::{SIGHT, TileTerrain, shows};
use super::upsampler::Upsampler;
use crate::curve::{Curve, SPACING};
use crate::grid::Grid;
use crate::land::{Lake, Land};
use crate::noise::{ramp, unit};
use crate::sheet::Bounds;

/// The lines that echo a shore: dots out from it, and opacity.
const LINING: [(f32, f32); 4] = [(3.4, 0.55), (7.4, 0.42), (12.5, 0.3), (19.0, 0.2)];

pub fn paint_rivers(pen: &mut Pen, land: &Land) {
    /// Widths go up in steps of this many dots, so that few paths hold all the rivers.
    const NOTCH: f32 = 0.25;
    let view = pen.view;
    let shown = view.with_margin(8.0);
    let boldness = view.by_zoom([0.2, 0.27, 0.36, 0.5, 0.72, 1.0]);
    let min_km = view.by_zoom([60.0, 32.0, 0.0, 0.0, 0.0, 0.0]);
    let stride = ((1.5 * view.dot / SPACING) as usize).max(1);
    let mut paths = vec![PathBuilder::new(); 32];
    for river in land.rivers.iter().filter(|river| river.km() > min_km) {
        if !river.course.bounds.meets(shown) {
            continue;
        }
        let line = river.course.thinned(stride as f32 * SPACING);
        for start in (0..line.len() - 1).step_by(8) {
            let stretch = &line[start..line.len().min(start + 9)];
            if Bounds::around(stretch).meets(shown) {
                let km = river.km_at(start * river.course.points.len() / line.len());
                let width = (1.0 + 0.39 * km.sqrt()).min(7.0) * boldness;
                pen.trace(&mut paths[(width / NOTCH).round().max(2.0) as usize], stretch);
            }
        }
    }
    let widths = || (0_u8..).map(|notches| f32::from(notches) * NOTCH);
    for (path, width) in paths.iter().zip(widths()) {
        pen.stroke(path.clone(), width, palette::RIVER, 1.0);
    }
    for (path, width) in paths.into_iter().zip(widths()).filter(|&(_, width)| width >= 2.25) {
        pen.stroke(path, width - 1.5, palette::SHALLOWS, 1.0);
    }
}

pub fn paint_lakes(pen: &mut Pen, land: &Land, terrain: &TileTerrain) {
    let view = pen.view;
    let rings = land.lakes.iter().filter(|lake| shows(lake, view)).flat_map(Lake::rings);
    paint_still_water(pen, rings, &terrain.from_shore);
}

/// Fills the rings of lakes and their islands, and lines the shores.
pub fn paint_still_water<'a>(
    pen: &mut Pen,
    rings: impl Iterator<Item = &'a Curve>,
    from_shore: &Grid,
) {
    let view = pen.view;
    let (mut surfaces, mut shores) = (PathBuilder::new(), PathBuilder::new());
    for ring in rings.filter(|ring| ring.bounds.meets(view.with_margin(2.0))) {
        let ring = ring.thinned(1.5 * view.dot);
        pen.trace(&mut shores, &ring);
        pen.enclose(&mut surfaces, &ring);
    }
    let Some(coverage) = pen.coverage(surfaces) else { return };

    let (from_shore, scale) = (Upsampler::new(from_shore, view), view.pixels_per_dot());
    let closeness = view.by_zoom([1.8, 1.6, 1.4, 1.2, 1.0, 1.0]);
    let covers = coverage.data().chunks(view.pixels as usize);
    for (y, (row, cover)) in pen.rows().zip(covers).enumerate() {
        let from_shore = from_shore.row(y);
        for (x, pixel) in row.iter_mut().enumerate().filter(|&(x, _)| cover[x] > 0) {
            let ink = lined(-from_shore.at(x), closeness, scale);
            *pixel = palette::pixel(blend(palette::read(*pixel), ink, f32::from(cover[x]) / 255.0));
        }
    }
    pen.stroke(shores, view.by_zoom([0.5, 0.6, 0.7, 0.85, 1.0, 1.15]), palette::SHORE, 1.0);
}

/// The colour of water so many dots from the shore. `closeness` packs the lining together, and
/// `scale` is in pixels a dot.
#[inline]
pub fn lined(dots: f32, closeness: f32, scale: f32) -> Ink {
    let out = dots * closeness;
    let mut ink = blend(palette::SHALLOWS, palette::OPEN_WATER, ramp(out, -4.0, SIGHT));
    for &(distance, opacity) in LINING.iter().filter(|line| (out - line.0).abs() < 2.0) {
        let line = unit((0.3 - (out - distance).abs() / closeness) * scale + 0.5);
        ink = blend(ink, palette::SHORE, line * opacity / closeness);
    }
    ink
}
