//! The flat colours: tinted land, built-up areas, the border's band, and water with lined shores.

use super::backdrop::Backdrop;
use super::edges::{Edges, Leg};
use super::owners::{FIRST_AREA, Owners, is_water};
use super::window::Window;
use crate::brush::lines::Lines;
use crate::brush::palette::{self, Ink, blend};
use crate::brush::pen::Pen;
use crate::brush::terrain::{self, SIGHT};
use crate::brush::upsampler::Upsampler;
use crate::brush::water;
use crate::grid::Grid;
use crate::noise::unit;
use crate::scene::Scene;
use crate::sheet::View;
use crate::tints::TINTS;

const AREA_TINTS: [Ink; TINTS] = [
    [246.0, 239.0, 200.0],
    [228.0, 232.0, 186.0],
    [247.0, 229.0, 203.0],
    [237.0, 226.0, 219.0],
    [212.0, 226.0, 198.0],
];
const NEIGHBOUR_TINT: Ink = [243.0, 238.0, 220.0];

pub fn paint_land(pen: &mut Pen, scene: &Scene, owners: &Owners, backdrop: Option<Backdrop>) {
    let tints = scene.tints();
    for (y, row) in pen.rows().enumerate() {
        for (x, (pixel, &owner)) in row.iter_mut().zip(owners.row(y)).enumerate() {
            let ink = match &backdrop {
                _ if is_water(owner) => continue,
                Some(backdrop) if owner >= FIRST_AREA => backdrop.at(x, y),
                Some(backdrop) => blend(NEIGHBOUR_TINT, backdrop.at(x, y), 0.3),
                None if owner < FIRST_AREA => NEIGHBOUR_TINT,
                None => AREA_TINTS[usize::from(tints[(owner - FIRST_AREA) as usize])],
            };
            *pixel = palette::pixel(ink);
        }
    }
}

pub fn paint_built_up(pen: &mut Pen, scene: &Scene, window: &Window) {
    let view = pen.view;
    let (mut inside, mut rims) = (Grid::of_pixels(view, 0, 0.0), Lines::new(view, 0.7));
    for shape in scene.features().built_up.iter().filter(|shape| window.size(shape.bounds) > 3.0) {
        let rings = window.eased(shape, true);
        inside.change_inside(&rings, |_| 1.0);
        rings.iter().for_each(|ring| rims.add(ring));
    }
    for (pixel, _) in pen.rows().flatten().zip(&inside.values).filter(|pair| *pair.1 > 0.0) {
        *pixel = palette::pixel(palette::BUILT_UP);
    }
    rims.print(pen, 0.7, blend(palette::BUILT_UP, palette::FORM_LINE, 0.15), 1.0);
}

/// Pales what was drawn on the neighbours, lays the band inside the border, and fills the water.
pub fn paint_water_and_band(pen: &mut Pen, owners: &Owners, edges: &Edges) {
    let view = pen.view;
    let scale = view.pixels_per_dot();
    let band = view.by_zoom([6.0, 7.0, 8.0, 9.0, 11.0, 14.0]) * unit(f32::from(view.zoom) / 7.0);
    let closeness = view.by_zoom([1.8, 1.6, 1.4, 1.2, 1.0, 1.0]);
    let from_shore = distances(view, &edges.shores, SIGHT / closeness);
    let from_border = distances(view, &edges.border, band + 4.0);
    for (y, row) in pen.rows().enumerate() {
        let (from_shore, from_border) = (from_shore.row(y), from_border.row(y));
        for (x, (pixel, &owner)) in row.iter_mut().zip(owners.row(y)).enumerate() {
            let ink = if is_water(owner) {
                water::lined(from_shore.at(x), closeness, scale)
            } else if owner < FIRST_AREA {
                blend(NEIGHBOUR_TINT, palette::read(*pixel), 0.6)
            } else if from_border.at(x) < band + 1.0 {
                let step = |edge: f32| unit((edge - from_border.at(x)) * scale + 0.5);
                let opacity = 0.24 * step(band) + 0.26 * step(0.45 * band);
                blend(palette::read(*pixel), palette::BORDER_BAND, opacity)
            } else {
                continue;
            };
            *pixel = palette::pixel(ink);
        }
    }
}

/// Dots to the nearest leg, up to `reach`.
fn distances(view: &View, legs: &[Leg], reach: f32) -> Upsampler {
    let mut grid = terrain::blank(view);
    grid.values.fill(reach);
    for &leg in legs {
        grid.near(leg, reach, |value, distance, _| *value = value.min(distance));
    }
    Upsampler::new(&grid, view)
}
