//! The lines: rivers, roads, shores and boundaries.

use geo_vermonter_maps::Features;

use super::edges::{Edges, Leg};
use super::window::Window;
use crate::brush::lines::Lines;
use crate::brush::palette::{self, Ink};
use crate::brush::pen::Pen;
use crate::brush::roads;
use crate::noise::{floor, unit};
use crate::scene::{ROAD_ZOOMS, road_class};

/// A dash and its gap, in dots. It divides the tile.
const DASH_PERIOD: f32 = 8.0;

pub fn paint_rivers(pen: &mut Pen, features: &Features, window: &Window) {
    let view = pen.view;
    let boldness =
        view.by_zoom([0.5, 0.6, 0.7, 0.85, 1.0, 1.2]) * unit(f32::from(view.zoom + 3) / 10.0);
    let last_rank = 2 * view.zoom;
    for (ranks, width) in [(9..=u8::MAX, 1.7), (6..=8, 2.6), (0..=5, 3.8)] {
        let width = width * boldness;
        let mut lines = Lines::new(view, width);
        for river in &features.rivers {
            if ranks.contains(&river.rank) && river.rank <= last_rank {
                window.eased(river, false).iter().for_each(|line| lines.add(line));
            }
        }
        lines.print(pen, width, palette::RIVER, 1.0);
        if width >= 2.5 {
            lines.print(pen, width - 1.5, palette::SHALLOWS, 1.0);
        }
    }
}

pub fn paint_roads(pen: &mut Pen, features: &Features, window: &Window) {
    let zoom = pen.view.zoom;
    roads::paint(pen, |class, lines| {
        for road in &features.roads {
            if road_class(road) == class && zoom >= ROAD_ZOOMS[class] {
                window.eased(road, false).iter().for_each(|line| lines.add(line));
            }
        }
    });
}

pub fn paint_shores(pen: &mut Pen, edges: &Edges) {
    let width = pen.view.by_zoom([0.85, 0.9, 1.0, 1.0, 1.1, 1.15]);
    print(pen, &edges.shores, &[(width, palette::SHORE, 1.0)]);
}

/// The lines between areas, which pass under the roads. Those between countries are bolder.
pub fn paint_area_lines(pen: &mut Pen, edges: &Edges, are_countries: bool) {
    let view = pen.view;
    let band = view.by_zoom([3.5, 4.0, 5.0, 6.0, 7.0, 8.0]) * unit(f32::from(view.zoom + 3) / 10.0);
    let (width, opacity) = if are_countries && view.zoom > 3 { (1.25, 0.5) } else { (0.8, 0.3) };
    let inks = [(band, palette::AREA_BAND, opacity), (width, palette::AREA_LINE, 0.95)];
    print(pen, &edges.between_areas, &inks);
    print(pen, &edges.between_neighbours, &[(1.0, palette::NEIGHBOUR_LINE, 0.8)]);
}

pub fn paint_borders(pen: &mut Pen, features: &Features, window: &Window, edges: &Edges) {
    let width = pen.view.by_zoom([1.1, 1.3, 1.5, 1.5, 1.5, 1.6]);
    print(pen, &edges.border, &[(width, palette::BORDER, 1.0)]);

    let mut disputed = edges.disputed.clone();
    for shape in &features.disputed_lines {
        for line in window.parts(shape.bounds, &shape.parts, false) {
            disputed.extend(line.windows(2).map(|leg| [leg[0], leg[1]]));
        }
    }
    let dashes: Vec<Leg> = disputed.iter().flat_map(|&leg| dashes(leg)).collect();
    // Paper first, to wipe out any solid line that takes the same course.
    print(pen, &disputed, &[(width + 1.0, palette::PAPER, 1.0)]);
    print(pen, &dashes, &[(width, palette::BORDER, 1.0)]);
}

/// Dashes go by the place and not by the length so far, so that tiles and both sides agree.
fn dashes([from, to]: Leg) -> impl Iterator<Item = Leg> {
    let is_level = (to.x - from.x).abs() > (to.y - from.y).abs();
    let (start, end) = if is_level { (from.x, to.x) } else { (from.y, to.y) };
    let share = move |along: f32| unit((along - start) / (end - start));
    (floor(start.min(end) / DASH_PERIOD)..=floor(start.max(end) / DASH_PERIOD))
        .map(move |dash| [0.0, 0.5].map(|part| share((dash as f32 + part) * DASH_PERIOD)))
        .filter(|[first, last]| first != last)
        .map(move |ends| ends.map(|share| from.lerp(to, share)))
}

/// Prints legs with each width, ink and opacity in turn, the widest first.
fn print(pen: &mut Pen, legs: &[Leg], inks: &[(f32, Ink, f32)]) {
    let mut lines = Lines::new(pen.view, inks[0].0);
    legs.iter().for_each(|leg| lines.add(leg));
    for &(width, ink, opacity) in inks {
        lines.print(pen, width, ink, opacity);
    }
}
