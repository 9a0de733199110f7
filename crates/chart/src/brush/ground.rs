//! The ground: tints for height and woods, light from the north-west, and form lines.

use super::palette::{self, Ink, blend};
use super::pen::Pen;
use super::terrain::TileTerrain;
use super::upsampler::Upsampler;
use crate::grid::Grid;
use crate::noise::{mix, unit};
use crate::sheet::{KM, Point, View, point};

/// How built up a place must be to take the tint of a village.
const VILLAGE_EDGE: f32 = 0.42;

pub fn paint(pen: &mut Pen, terrain: &TileTerrain) {
    let view = pen.view;
    let TileTerrain { height, woods, built_up, from_border, .. } = terrain;
    let slopes = slopes(height);
    let light = light(height, &slopes, view);
    let lift = view.by_zoom([150.0, 150.0, 120.0, 60.0, 0.0, 0.0]);
    let samples = height.values.iter().zip(&light.values);
    let tints: Vec<Ink> = samples.map(|(metres, &light)| tint(metres + lift, light)).collect();
    let channel = |channel: usize| height.map(|index, _| tints[index][channel]);
    let [red, green, blue] = [0, 1, 2].map(channel);

    let interval = view.by_zoom([0.0, 400.0, 200.0, 160.0, 80.0, 40.0]);
    // How many pixels lie between one form line and the next.
    let size = view.pixel_size();
    let spacing = height.map(|index, _| {
        let metres_per_pixel = slopes[index].distance(Point::default()) * size * 1000.0 / KM;
        interval / metres_per_pixel.max(0.05)
    });
    let scale = view.pixels_per_dot();
    let band = view.by_zoom([3.5, 5.0, 7.0, 9.0, 11.0, 14.0]) * unit(f32::from(view.zoom) / 7.0);
    // Woods are printed thinly on the sunny side, or they would dull the relief.
    let leaf = light.map(|index, _| 0.42 - 0.55 * light.values[index].max(0.0));

    let grids = [&red, &green, &blue, height, &spacing, woods, &leaf, built_up, from_border];
    let spreads = grids.map(|grid| Upsampler::new(grid, view));
    for (y, row) in pen.rows().enumerate() {
        let [red, green, blue, height, spacing, woods, leaf, built_up, from_border] =
            spreads.each_ref().map(|spread| spread.row(y));
        for (x, pixel) in row.iter_mut().enumerate() {
            let mut ink = [red.at(x), green.at(x), blue.at(x)];
            if woods.at(x) > 0.0 {
                let wooded = palette::overprint(ink, palette::WOODS);
                ink = blend(ink, wooded, leaf.at(x) * unit(woods.at(x) * 36.0 * scale));
            }
            if interval > 0.0 {
                let opacity = form_line(height.at(x) / interval, spacing.at(x), scale);
                if opacity > 0.0 {
                    ink = blend(ink, palette::FORM_LINE, opacity);
                }
            }
            if built_up.at(x) > VILLAGE_EDGE {
                let opacity = 0.75 * unit((built_up.at(x) - VILLAGE_EDGE) * 30.0 * scale);
                ink = blend(ink, palette::BUILT_UP, opacity);
            }
            let inside = -from_border.at(x);
            if inside > -1.0 && inside < band + 1.0 {
                let step = |edge: f32| unit((edge - inside) * scale + 0.5);
                let opacity = (0.24 * step(band) + 0.26 * step(0.45 * band)) * (1.0 - step(0.0));
                ink = blend(ink, palette::BORDER_BAND, opacity);
            }
            *pixel = palette::pixel(ink);
        }
    }
}

/// The rise in metres for each metre east and south.
fn slopes(height: &Grid) -> Vec<Point> {
    let (values, down) = (&height.values, height.columns);
    let per_metre = KM / (2000.0 * height.step);
    let mut slopes = vec![Point::default(); values.len()];
    for index in down..values.len() - down {
        let east = values[index + 1] - values[index - 1];
        slopes[index] = point(east, values[index + down] - values[index - down]) * per_metre;
    }
    slopes
}

/// From -1 in deep shadow, through 0 on level ground, to 1 in full sun.
fn light(height: &Grid, slopes: &[Point], view: &View) -> Grid {
    let exaggeration = view.by_zoom([13.0, 9.0, 6.0, 4.4, 3.6, 3.3]);
    height.map(|index, _| {
        let facing = slopes[index].dot(point(0.8, 0.6)) * exaggeration;
        facing / (1.0 + facing.abs())
    })
}

#[inline]
fn tint(metres: f32, light: f32) -> Ink {
    let ground = palette::height_tint(metres);
    if light > 0.0 {
        blend(ground, palette::SUNLIGHT, 0.95 * light)
    } else {
        blend(ground, palette::SHADOW, -0.5 * light)
    }
}

/// The opacity of the form line at a pixel `level` intervals above the sea. Every fifth is bold.
#[inline]
fn form_line(level: f32, spacing: f32, scale: f32) -> f32 {
    let nearest = (level + 0.5) as i32;
    let pixels_off = (level - nearest as f32).abs() * spacing;
    if pixels_off > 0.5 * scale + 0.5 {
        return 0.0;
    }
    let (half_width, opacity) = if nearest % 5 == 0 { (0.42, 0.42) } else { (0.3, 0.3) };
    unit(half_width * scale + 0.5 - pixels_off)
        * mix(0.5, 1.0, unit(spacing / scale / 8.0))
        * opacity
}
