//! Roads by class: single lines from afar, and cased from close by.

use super::lines::Lines;
use super::palette::{self, Ink, blend};
use super::pen::Pen;

/// Freeways, main roads, lesser roads and minor ones.
pub const CLASSES: usize = 4;

/// Each class's surface, and its whole width in dots at zooms 7 to 12.
const STYLES: [(Ink, [f32; 6]); CLASSES] = [
    (palette::FREEWAY, [1.3, 2.3, 2.8, 3.4, 4.2, 5.2]),
    (palette::MAIN_ROAD, [0.8, 1.2, 2.1, 2.8, 3.4, 4.2]),
    (palette::SUNLIGHT, [0.55, 0.7, 0.9, 2.3, 3.0, 3.6]),
    (palette::SUNLIGHT, [0.5, 0.5, 0.6, 0.8, 1.0, 1.3]),
];
/// A narrower road has no room for a casing.
const CASED: f32 = 2.0;

/// `trace` adds the roads of a class to its lines.
pub fn paint(pen: &mut Pen, mut trace: impl FnMut(usize, &mut Lines)) {
    let view = pen.view;
    let mut surfaces = Vec::new();
    // Every casing goes down before any surface, so that junctions are open.
    for (class, (surface, widths)) in STYLES.into_iter().enumerate().rev() {
        let width = view.by_zoom(widths);
        let mut lines = Lines::new(view, width);
        trace(class, &mut lines);
        if width >= CASED {
            lines.print(pen, width, palette::ROAD_EDGE, 1.0);
            surfaces.push((lines, width - 1.3, surface));
        } else {
            let warmth = if class < 2 { 0.6 } else { 0.15 };
            lines.print(pen, width, blend(palette::ROAD_EDGE, palette::FREEWAY, warmth), 0.85);
        }
    }
    for (lines, width, surface) in surfaces {
        lines.print(pen, width, surface, 1.0);
    }
}
