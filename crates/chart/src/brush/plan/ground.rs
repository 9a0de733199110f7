//! The plan's tints, its buildings, and the small pictures in its parks and on its lake.

use tiny_skia::PathBuilder;

use crate::brush::glyphs::{self, Glyph};
use crate::brush::palette::{self, Ink, blend};
use crate::brush::pen::Pen;
use crate::brush::terrain::SIGHT;
use crate::grid::Grid;
use crate::plan::{Building, Cover, Plan, RIVER_WIDTH, names};
use crate::sheet::Bounds;

pub fn paint(pen: &mut Pen, plan: &Plan) {
    let land = palette::pixel(palette::height_tint(60.0));
    pen.rows().for_each(|row| row.fill(land));
    let shown = pen.view.with_margin(2.0);
    for patch in plan.patches.iter().filter(|patch| patch.ring.bounds.meets(shown)) {
        let mut ring = PathBuilder::new();
        pen.enclose(&mut ring, &patch.ring.points);
        pen.fill(ring.clone(), tint(patch.cover), 1.0);
        match patch.cover {
            Cover::Park | Cover::Cemetery => pen.stroke(ring, 0.6, palette::TREE_LINE, 0.35),
            Cover::Pond => pen.stroke(ring, 0.9, palette::SHORE, 1.0),
            _ => {}
        }
    }
    if pen.view.zoom >= 15 {
        paint_buildings(pen, plan);
    }
}

fn tint(cover: Cover) -> Ink {
    let land = palette::height_tint(60.0);
    match cover {
        Cover::Town => blend(land, palette::BUILT_UP, 0.46),
        Cover::Suburb => blend(land, palette::BUILT_UP, 0.24),
        Cover::Campus => blend(land, palette::BORDER_BAND, 0.14),
        Cover::Fields => blend(land, palette::SUMMER_LEAF, 0.16),
        Cover::Marsh => blend(palette::WOODS, palette::OPEN_WATER, 0.55),
        Cover::Woods => blend(palette::WOODS, palette::SUMMER_LEAF, 0.4),
        Cover::Park => blend(palette::WOODS, land, 0.2),
        Cover::Cemetery => blend(palette::WOODS, palette::SLATE, 0.1),
        Cover::Beach => blend(palette::SUNLIGHT, palette::GOLD_LEAF, 0.45),
        Cover::Pond => palette::SHALLOWS,
        Cover::Runway => blend(land, palette::SLATE, 0.5),
    }
}

fn paint_buildings(pen: &mut Pen, plan: &Plan) {
    let shown = pen.view.with_margin(14.0);
    for &Building { at, half_sides: [a, b] } in
        plan.buildings.iter().filter(|it| shown.holds(it.at))
    {
        let mut roof = PathBuilder::new();
        pen.enclose(&mut roof, &[at + a + b, at + a - b, at - a - b, at - a + b]);
        pen.fill(roof, palette::ROOF, 1.0);
    }
}

pub fn paint_glyphs(pen: &mut Pen, plan: &Plan, from_shore: &Grid) {
    let view = pen.view;
    let area = view.with_margin(24.0);
    let labels = crate::plan::names::PLAN_LABELS.iter().filter(|label| label.shows_at(view.zoom));
    let names = labels.map(|label| names::room(label, view.zoom).grown(5.0 * view.dot));
    let ways = plan.ways.iter().filter(|way| way.line.bounds.meets(area));
    let lines = ways.map(|way| (&way.line, 0.0)).chain([(&plan.river, RIVER_WIDTH / 2.0)]);
    let legs = lines.flat_map(|(line, half_width)| {
        let margin = half_width + 6.0 * view.dot;
        line.points.windows(2).map(move |leg| Bounds::around(leg).grown(margin))
    });
    let kept_clear: Vec<Bounds> = names.chain(legs).filter(|bounds| bounds.meets(area)).collect();

    glyphs::scatter(pen, &kept_clear, |at, presence, kind| {
        if from_shore.at(at) < 1.0 - SIGHT {
            return glyphs::afloat(presence);
        }
        let maple = Glyph::Maple(glyphs::leaf(at, kind));
        let (glyph, odds) = match plan.patch_at(at).map(|patch| patch.cover) {
            _ if from_shore.at(at) < 7.0 => return None,
            Some(Cover::Woods) => (if kind < 0.4 { Glyph::Spruce } else { maple }, 0.6),
            Some(Cover::Park) => (maple, 0.2),
            Some(Cover::Cemetery) => (Glyph::Spruce, 0.3),
            Some(Cover::Marsh) => (Glyph::Marsh, 0.55),
            Some(Cover::Fields) => (if kind < 0.025 { Glyph::Barn } else { Glyph::Field }, 0.4),
            None => (maple, 0.02),
            _ => return None,
        };
        (presence < odds).then_some(glyph)
    });
}
