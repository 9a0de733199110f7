//! The land under one tile, measured on a coarse grid for the painters to share.

use crate::curve::Curve;
use crate::grid::Grid;
use crate::land::{Lake, Land};
use crate::noise::{drift, mix, ramp, swell};
use crate::sheet::{KM, Point, TILE_DOTS, View};

/// Dots between samples. It divides the tile, so that neighbours sample the same points.
const STEP: f32 = TILE_DOTS / 96.0;
/// Dots measured beyond the tile: enough for a glyph that stands outside and leans in.
pub const MARGIN: f32 = 7.0 * STEP;
/// Distances are measured out to this many dots.
pub const SIGHT: f32 = 24.0;

/// Every grid has the same points.
pub struct TileTerrain {
    /// In metres.
    pub height: Grid,
    /// Dots to the nearest shore; negative in a lake.
    pub from_shore: Grid,
    /// Dots to the nearest named river.
    pub from_river: Grid,
    /// Dots to the border; negative in Vermont.
    pub from_border: Grid,
    /// Positive in the woods, and more so deep in them.
    pub woods: Grid,
    /// From 0 in the country to about 1 in the middle of a village.
    pub built_up: Grid,
    /// How strongly the chart is printed.
    pub ink: Grid,
}

impl TileTerrain {
    pub fn new(land: &Land, view: &View) -> Self {
        let blank = blank(view);
        let lakes = land.lakes.iter().filter(|lake| shows(lake, view));
        let from_shore = distances(&blank, view, lakes.flat_map(|lake| lake.rings()), true);
        let rivers = land.rivers.iter().filter(|_| view.zoom >= 10).map(|river| &river.course);
        let from_river = distances(&blank, view, rivers, false);
        let from_border = distances(&blank, view, [&land.border].into_iter(), true);
        let built_up = built_up(&blank, land, view);

        let from_water = |index: usize| from_shore.values[index].min(from_river.values[index]);
        let mut height = blank.map(|index, at| {
            let broad = land.height.smoothly_at(at);
            let knolls = if view.zoom >= 11 { 0.11 * swell(at, 0.62 * KM, 30) } else { 0.0 };
            let bank = ramp(from_water(index), 0.0, SIGHT);
            let cut = mix(0.8, hollow(at, view.zoom) + knolls, bank);
            broad + (0.3 - cut) * (52.0 + 0.27 * broad)
        });
        if view.zoom >= 11 {
            height.soften();
        }

        let woods = blank.map(|index, at| {
            if view.zoom < 10 {
                // From afar, the woods are the hills.
                return (height.values[index] - 400.0) / 1200.0;
            }
            let patches = 0.55 * swell(at, 1.7 * KM, 31) + 0.3 * swell(at, 0.55 * KM, 32);
            let cleared = ramp(from_river.values[index], SIGHT, 0.0) + 2.0 * built_up.values[index];
            0.95 * ramp(height.values[index], 60.0, 700.0) - 0.22 + patches - 0.5 * cleared
        });
        let ink = blank.map(|index, at| {
            let abroad = ramp(from_border.values[index], 0.0, 4.0);
            let dry = ramp(from_water(index), 1.5, 6.0);
            land.ink.at(at) * mix(1.0, view.by_zoom(NEIGHBOURS_INK), abroad * dry)
        });
        Self { height, from_shore, from_river, from_border, woods, built_up, ink }
    }
}

/// Neighbours' land is paler than Vermont, most of all where the whole state is in view.
const NEIGHBOURS_INK: [f32; 6] = [0.42, 0.42, 0.45, 0.52, 0.6, 0.66];

/// The points at which a tile is measured.
pub fn blank(view: &View) -> Grid {
    Grid::new(view.with_margin(MARGIN), STEP * view.dot, 0.0)
}

/// Dots to the nearest of some curves; negative inside them, if they are rings.
pub fn distances<'a>(
    blank: &Grid,
    view: &View,
    curves: impl Iterator<Item = &'a Curve>,
    are_rings: bool,
) -> Grid {
    let reach = SIGHT * view.dot;
    let seen = blank.bounds().grown(reach);
    let gap = if are_rings { 4.0 } else { 12.0 } * view.dot;
    let lines: Vec<Vec<Point>> =
        curves.filter(|curve| curve.bounds.meets(seen)).map(|curve| curve.thinned(gap)).collect();
    let mut grid = blank.clone();
    grid.values.fill(reach);
    for line in &lines {
        grid.measure_from(line, reach);
    }
    for ring in lines.iter().filter(|_| are_rings) {
        grid.negate_inside(ring);
    }
    grid.map(|index, _| grid.values[index] / view.dot)
}

/// How deeply the hills are creased, from 0 on a divide to about 1 in a hollow.
#[inline]
fn hollow(at: Point, zoom: u8) -> f32 {
    let crease = |size: f32, seed| {
        let off = swell(at + drift(at, 0.6 * size, seed) * (0.22 * size), size, seed + 1);
        let nearness = 1.0 - (off * off + 0.004).sqrt();
        nearness * nearness
    };
    match zoom {
        ..7 => 0.0,
        7 => 0.6 * crease(7.0 * KM, 20),
        8 => 0.5 * crease(7.0 * KM, 20) + 0.3 * crease(3.0 * KM, 22),
        _ => 0.35 * crease(7.0 * KM, 20) + 0.6 * crease(3.0 * KM, 22),
    }
}

fn built_up(blank: &Grid, land: &Land, view: &View) -> Grid {
    let mut grid = blank.clone();
    for place in land.places.iter().filter(|place| !place.is_mid_point && view.zoom >= 10) {
        let reach = (0.6 + (place.population as f32).sqrt() / 110.0) * KM;
        grid.near([place.at.into(); 2], reach, |value, distance, _| {
            *value = value.max(1.0 - distance / reach);
        });
    }
    let ragged = |value: f32, at| value * (1.0 + 0.5 * swell(at, 0.4 * KM, 33));
    grid.map(
        |index, at| if grid.values[index] > 0.0 { ragged(grid.values[index], at) } else { 0.0 },
    )
}

/// Whether a lake is large enough to draw at this zoom.
pub fn shows(lake: &Lake, view: &View) -> bool {
    lake.size() > 8.0 * view.dot
}
