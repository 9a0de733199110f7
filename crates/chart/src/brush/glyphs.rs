//! Small pictures scattered over the land: spruces, maples, ploughed fields, barns, marsh.

use tiny_skia::PathBuilder;

use super::palette::{self, Ink, blend};
use super::pen::Pen;
use super::terrain::{SIGHT, TileTerrain};
use crate::label::LabelKind;
use crate::land::Land;
use crate::noise::{floor, hash, ramp, swell};
use crate::sheet::{Bounds, KM, Point, point};

/// Each square of this many dots holds at most one glyph.
const CELL: f32 = 13.0;
/// No glyph reaches further than this many dots from where it stands.
const REACH: f32 = 10.0;

pub enum Glyph {
    Spruce,
    Maple(Ink),
    Field,
    Barn,
    Marsh,
    Ripple,
    Sloop,
}

/// Only at zoom 12, where a dot is one unit of the sheet.
pub fn paint(pen: &mut Pen, land: &Land, terrain: &TileTerrain) {
    let view = pen.view;
    if view.zoom < 12 {
        return;
    }
    let kept_clear = kept_clear(land, view.with_margin(REACH));
    scatter(pen, &kept_clear, |at, presence, kind| choose(terrain, at, presence, kind));
}

/// Draws what `choose` picks for each place, given two throws of the dice.
pub fn scatter(
    pen: &mut Pen,
    kept_clear: &[Bounds],
    choose: impl Fn(Point, f32, f32) -> Option<Glyph>,
) {
    let view = pen.view;
    let (area, cell) = (view.with_margin(REACH), CELL * view.dot);
    for row in floor(area.min.y / cell)..=floor(area.max.y / cell) {
        for column in floor(area.min.x / cell) - 1..=floor(area.max.x / cell) {
            let dice = |seed| hash(column, row, seed);
            let stray = point(0.5 * (row & 1) as f32 + 0.6 * dice(50), 0.6 * dice(51));
            let at = (point(column as f32, row as f32) + stray) * cell;
            if !area.holds(at) || kept_clear.iter().any(|bounds| bounds.holds(at)) {
                continue;
            }
            let (dots, size) = (view.place(at), 0.85 + 0.3 * dice(52));
            match choose(at, dice(53), dice(54)) {
                Some(Glyph::Spruce) => spruce(pen, dots, size),
                Some(Glyph::Maple(leaf)) => maple(pen, dots, size, leaf),
                Some(Glyph::Field) => field(pen, dots, dice(55)),
                Some(Glyph::Barn) => barn(pen, dots),
                Some(Glyph::Ripple) => ripple(pen, dots, size),
                Some(Glyph::Sloop) => sloop(pen, dots),
                Some(Glyph::Marsh) => marsh(pen, dots),
                None => {}
            }
        }
    }
}

/// The room that names need, and the roads.
fn kept_clear(land: &Land, area: Bounds) -> Vec<Bounds> {
    let names =
        crate::labels::STATE_LABELS.iter().filter(|label| label.shows_at(12)).map(|label| {
            let at = Point::from(label.at);
            let along = point(label.angle.cos(), label.angle.sin()) * label.text.len() as f32;
            // Dots for each letter, before and after the place. A name goes to the right of its symbol.
            let (before, after) = match label.kind {
                LabelKind::City | LabelKind::Village | LabelKind::Summit => (0.0, 7.8),
                LabelKind::Town | LabelKind::Region => (6.0, 6.0),
                _ => (3.4, 3.4),
            };
            Bounds::around(&[at - along * before, at + along * after]).grown(14.0)
        });
    let roads = land.roads.iter().filter(|road| road.line.bounds.grown(REACH).meets(area));
    let legs = roads.flat_map(|road| road.line.points.windows(2));
    let roads = legs.map(|leg| Bounds::around(leg).grown(7.5));
    names.chain(roads).filter(|bounds| bounds.meets(area)).collect()
}

/// What grows at a place, given two throws of the dice.
fn choose(terrain: &TileTerrain, at: Point, presence: f32, kind: f32) -> Option<Glyph> {
    if terrain.from_shore.at(at) < 1.0 - SIGHT && terrain.from_border.at(at).abs() > 16.0 {
        return afloat(presence);
    }
    let from_water = terrain.from_shore.at(at).min(terrain.from_river.at(at) - 3.0);
    if from_water < 8.0 || terrain.from_border.at(at).abs() < 9.0 || terrain.built_up.at(at) > 0.1 {
        return None;
    }
    let (metres, woods) = (terrain.height.at(at), terrain.woods.at(at));
    let grove = swell(at, 1.0 * KM, 56);
    if woods > 0.06 {
        if presence > 0.015 + 0.9 * ramp(grove, 0.2, 0.55) || metres > 1050.0 {
            return None;
        }
        let spruces = ramp(metres + 260.0 * swell(at, 3.0 * KM, 57), 200.0, 720.0);
        return Some(if kind < spruces { Glyph::Spruce } else { Glyph::Maple(leaf(at, kind)) });
    }
    if metres < 40.0 && from_water < 20.0 && grove > 0.35 && presence < 0.7 {
        Some(Glyph::Marsh)
    } else if woods < -0.12 && grove < -0.42 && presence < 0.9 {
        Some(if kind < 0.075 { Glyph::Barn } else { Glyph::Field })
    } else {
        (presence > 0.975).then(|| Glyph::Maple(leaf(at, kind)))
    }
}

/// What is on open water, given a throw of the dice.
pub fn afloat(presence: f32) -> Option<Glyph> {
    match presence {
        ..0.003 => Some(Glyph::Sloop),
        ..0.045 => Some(Glyph::Ripple),
        _ => None,
    }
}

/// Early autumn: whole hillsides turn before their neighbours do.
pub fn leaf(at: Point, dice: f32) -> Ink {
    match swell(at, 2.2 * KM, 58) + 1.4 * (dice * 17.0).fract() - 0.7 {
        0.65.. => palette::RUST_LEAF,
        0.1.. => palette::GOLD_LEAF,
        _ => palette::SUMMER_LEAF,
    }
}

/// A path through points given relative to `origin`.
fn path(origin: Point, size: f32, lines: &[&[(f32, f32)]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for line in lines {
        for (index, &(x, y)) in line.iter().enumerate() {
            let Point { x, y } = origin + point(x, y) * size;
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
    }
    path
}

/// A trunk, and the shadow that it casts on the ground.
fn foot(pen: &mut Pen, at: Point, size: f32) {
    pen.stroke(path(at, size, &[&[(0.4, 5.2), (4.0, 5.2)]]), 1.3, palette::TREE_LINE, 0.22);
    let trunk = [(-0.45, 1.0), (0.45, 1.0), (0.55, 5.4), (-0.55, 5.4)];
    pen.fill(path(at, size, &[&trunk]), palette::TREE_LINE, 0.85);
}

fn spruce(pen: &mut Pen, at: Point, size: f32) {
    const SIDE: [(f32, f32); 7] =
        [(0.0, -7.0), (2.0, -2.8), (1.1, -3.0), (3.0, 0.3), (1.7, 0.0), (3.9, 3.5), (0.0, 3.1)];
    foot(pen, at, size);
    pen.fill(path(at, size, &[&SIDE, &SIDE.map(|(x, y)| (-x, y))]), palette::SPRUCE, 1.0);
    pen.fill(path(at, size, &[&SIDE]), palette::TREE_LINE, 0.6);
}

fn maple(pen: &mut Pen, at: Point, size: f32, leaf: Ink) {
    const LOBES: [(f32, f32, f32); 3] = [(0.0, -2.7, 2.6), (-1.8, 0.0, 2.3), (1.8, 0.0, 2.3)];
    let crown = |shift: f32, growth: f32| {
        let mut path = PathBuilder::new();
        for (x, y, radius) in LOBES {
            let centre = at + point(x + shift, y + shift) * size;
            path.push_circle(centre.x, centre.y, (radius + growth) * size);
        }
        path
    };
    foot(pen, at, size);
    pen.fill(crown(0.15, 0.45), blend(leaf, palette::TREE_LINE, 0.6), 1.0);
    pen.fill(crown(-0.15, -0.1), leaf, 1.0);
}

/// Four furrows, ploughed one way or the other.
fn field(pen: &mut Pen, at: Point, dice: f32) {
    let along = if dice < 0.5 { point(0.96, 0.28) } else { point(-0.28, 0.96) };
    let mut furrows = PathBuilder::new();
    for offset in [-3.6, -1.2, 1.2, 3.6] {
        let middle = at + along.across() * offset;
        let (from, to) = (middle - along * 4.4, middle + along * 4.4);
        furrows.move_to(from.x, from.y);
        furrows.line_to(to.x, to.y);
    }
    pen.stroke(furrows, 0.65, palette::FURROW, 0.68);
}

fn barn(pen: &mut Pen, at: Point) {
    let silo = [(2.6, 3.5), (2.6, -3.6), (3.2, -4.8), (4.4, -4.8), (5.0, -3.6), (5.0, 3.5)];
    let roof = [(-5.4, -0.2), (-4.1, -2.8), (-1.5, -4.2), (1.1, -2.8), (2.4, -0.2)];
    let walls = [&roof[..], &[(2.0, 3.5), (-5.0, 3.5)]].concat();
    let door = [(-2.7, 3.5), (-2.7, 0.5), (-0.3, 0.5), (-0.3, 3.5)];
    pen.fill(path(at, 1.0, &[&silo]), palette::SLATE, 0.65);
    pen.fill(path(at, 1.0, &[&walls]), palette::BARN, 1.0);
    pen.fill(path(at, 1.0, &[&door]), palette::PAPER, 0.9);
    pen.stroke(path(at, 1.0, &[&roof]), 0.9, palette::SLATE, 1.0);
}

fn ripple(pen: &mut Pen, at: Point, size: f32) {
    let mut wave = path(at, size, &[&[(-6.0, 0.0)]]);
    for crest in [-2.0, 2.0, 6.0] {
        let (trough, crest) = (at + point(crest - 2.0, 4.0) * size, at + point(crest, 0.0) * size);
        wave.quad_to(trough.x, trough.y, crest.x, crest.y);
    }
    pen.stroke(wave, 0.7, palette::SHORE, 0.5);
}

fn sloop(pen: &mut Pen, at: Point) {
    let mainsail = [(-0.4, -8.5), (-0.4, 3.0), (-6.5, 3.0), (-0.4, -8.5)];
    let jib = [(1.0, -6.0), (6.0, 3.0), (1.0, 3.0), (1.0, -6.0)];
    let hull = [(-7.0, 4.4), (7.5, 4.4), (4.8, 7.0), (-5.4, 7.0)];
    pen.fill(path(at, 1.0, &[&mainsail, &jib]), palette::SUNLIGHT, 1.0);
    pen.stroke(path(at, 1.0, &[&mainsail, &jib]), 0.6, palette::SHORE, 0.9);
    pen.fill(path(at, 1.0, &[&hull]), palette::SHORE, 1.0);
}

fn marsh(pen: &mut Pen, at: Point) {
    let tuft: [&[(f32, f32)]; 4] = [
        &[(-4.5, 2.0), (4.5, 2.0)],
        &[(0.0, 0.8), (0.0, -2.8)],
        &[(-1.5, 0.8), (-2.7, -1.6)],
        &[(1.5, 0.8), (2.7, -1.6)],
    ];
    pen.stroke(path(at, 1.0, &tuft), 0.65, palette::SHORE, 0.7);
}
