//! The names on a map, drawn as text so that they stay sharp and legible at any scale.

use std::sync::Arc;

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align2, Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2,
};
use geo_vermonter_atlas::Position;
use geo_vermonter_chart::{Label, LabelKind};
use geo_vermonter_language::country;

use super::library::OpenMap;
use super::request::{Layer, Names, Pane};
use super::view::View;
use crate::ui::{theme, widgets};

const WATER: Color32 = Color32::from_rgb(0x1B, 0x4B, 0x6E);
const SUMMIT: Color32 = Color32::from_rgb(0x5A, 0x3C, 0x1C);
const DISTRICT: Color32 = Color32::from_rgb(0x3A, 0x45, 0x38);
const PIN_SIZE: Vec2 = vec2(28.0, 38.0);
/// Names are placed this many pixels beyond the view, so that none jumps in a glide or a drag.
const MARGIN: f32 = 700.0;
/// Placing a name costs a look at each that is placed already.
const MOST_TRIED: usize = 900;
/// While the wheel turns, names are placed again only this often, in zooms.
const ZOOM_SLACK: f64 = 0.2;

/// Where each name goes.
#[derive(Default)]
pub(super) struct ChartLabels {
    made_for: Option<(OpenMap, View, Option<Position>, Names)>,
    /// Each label that fits, and its text's centre relative to its place.
    placed: Vec<(usize, Vec2)>,
}

impl ChartLabels {
    /// Names keep clear of `pin`, and none is left half hidden by `covered`.
    pub(super) fn draw(
        &mut self,
        painter: &Painter,
        (map, pane): (&OpenMap, &Pane),
        pin: Option<Position>,
        covered: &[Rect],
    ) {
        let Pane { view, room, names, layer } = pane;
        if *names == Names::None || *layer == Layer::Topographic {
            return;
        }
        let still_holds =
            self.made_for.as_ref().is_some_and(|(old_map, old, old_pin, old_names)| {
                old_map.is(map)
                    && (old.level, old.size, *old_pin, old_names)
                        == (view.level, view.size, pin, names)
                    && (old.zoom - view.zoom).abs() < ZOOM_SLACK
                    && old.offset_of(view.center).length() < f64::from(MARGIN) - 100.0
            });
        if !still_holds {
            self.placed = place_labels(painter, map, pane, pin);
            self.made_for = Some((map.clone(), *view, pin, names.clone()));
        }
        let near = painter.clip_rect().expand(150.0);
        for &(index, offset) in &self.placed {
            let label = &map.chart.labels()[index];
            let at = view.on_screen(label.at, *room);
            if !near.contains(at) {
                continue;
            }
            let text = lay_out(painter, map, label, view.level);
            let extent = Rect::from_center_size(at + offset, text.size()).expand(8.0);
            if covered
                .iter()
                .any(|card| card.intersects(extent) || !painter.clip_rect().contains_rect(extent))
            {
                continue;
            }
            draw_symbol(painter, label.kind, at);
            if !is_hidden(label, names) {
                let corner = at + offset - Rot2::from_angle(label.angle) * (text.size() / 2.0);
                let shape = TextShape::new(corner, text, theme::INK).with_angle(label.angle);
                match layer {
                    Layer::Imagery => widgets::haloed(
                        painter,
                        shape.with_override_text_color(theme::CREAM),
                        theme::INK,
                    ),
                    _ => widgets::haloed(painter, shape, paper()),
                }
            }
        }
    }
}

fn is_hidden(label: &Label, names: &Names) -> bool {
    let is_place = matches!(label.kind, LabelKind::City | LabelKind::Village | LabelKind::Town);
    match names {
        Names::All => false,
        Names::None | Names::Symbols => true,
        Names::Hiding { start, metres, answer } => {
            label.kind == LabelKind::Area
                || label.text.to_lowercase().contains(&answer.to_lowercase())
                || (is_place && start.great_circle_to(label.at) < *metres)
        }
    }
}

/// The most important go first, each on the first side that is free.
fn place_labels(
    painter: &Painter,
    map: &OpenMap,
    pane: &Pane,
    pin: Option<Position>,
) -> Vec<(usize, Vec2)> {
    let Pane { view, room, layer, .. } = pane;
    let place = |at: Position| view.on_screen(at, *room);
    let pin =
        pin.map_or(Rect::NOTHING, |at| Align2::CENTER_BOTTOM.anchor_size(place(at), PIN_SIZE));
    let level = view.level.min(map.chart.max_zoom());
    // A neighbour's name would lie across so small a map.
    let is_small = view.place_of(map.frame(), *room).size().max_elem() < 320.0;
    // A route's number means nothing where its road is not drawn.
    let suits = |label: &Label| match label.kind {
        LabelKind::Road if *layer != Layer::Chart => false,
        LabelKind::Region if is_small => false,
        _ => label.shows_at(level),
    };
    let labels = map.chart.labels().iter().enumerate().filter(|(_, label)| suits(label));
    let near = labels.map(|(index, label)| (index, label, place(label.at)));
    let mut near: Vec<_> =
        near.filter(|&(.., at)| room.expand(MARGIN).contains(at)).take(MOST_TRIED).collect();
    // Or the name of its region would leave no room for Paris.
    if let Some(city) = near.iter().position(|(_, label, _)| label.kind == LabelKind::City) {
        near[..=city].rotate_right(1);
    }
    let (mut taken, mut placed) = (Vec::<Rect>::new(), Vec::new());
    for (index, label, at) in near {
        let text =
            Rect::from_center_size(Pos2::ZERO, lay_out(painter, map, label, view.level).size());
        let size = text.rotate_bb(Rot2::from_angle(label.angle)).size();
        let beside = |side: Align2| side.anchor_size(at - side.to_sign() * 7.0, size);
        let marked = matches!(label.kind, LabelKind::City | LabelKind::Village | LabelKind::Summit);
        let sides =
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER, Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
        let centred = (!marked).then(|| Rect::from_center_size(at, size));
        let symbol = Rect::from_center_size(at, Vec2::splat(8.0));
        let is_free = |rect: &Rect| !taken.iter().any(|other| other.intersects(*rect));
        // A street's name means nothing off its street.
        let may_move = !matches!(label.kind, LabelKind::Street | LabelKind::Road);
        let aside = sides.into_iter().filter(|_| may_move).map(beside);
        let best = centred
            .into_iter()
            .chain(aside)
            .filter(is_free)
            .min_by_key(|rect| rect.intersects(pin));
        if let Some(rect) = best.filter(|_| !marked || is_free(&symbol)) {
            taken.push(rect.expand(2.5));
            taken.extend(marked.then_some(symbol));
            placed.push((index, rect.center() - at));
        }
    }
    placed
}

fn lay_out(painter: &Painter, map: &OpenMap, label: &Label, level: u8) -> Arc<Galley> {
    let size = if level >= 11 { 15.0 } else { 12.0 };
    let (font_id, color, extra_letter_spacing) = match label.kind {
        LabelKind::City => (theme::bold(size + 2.0), theme::INK, 0.0),
        LabelKind::Village => (theme::bold(size - 0.5), theme::INK, 0.0),
        LabelKind::Summit => (theme::italic(size - 2.0), SUMMIT, 0.0),
        LabelKind::Water => (theme::italic(size - 1.5), WATER, 0.6),
        LabelKind::Street => (theme::regular(12.0), theme::INK, 0.0),
        LabelKind::Road => (theme::bold(10.5), theme::MAPLE, 0.0),
        LabelKind::Landmark => (theme::italic(13.0), DISTRICT, 0.0),
        LabelKind::Region => (theme::bold(size + 1.0), DISTRICT, 4.0),
        LabelKind::Town | LabelKind::Area => (theme::regular(size - 1.5), DISTRICT, 2.0),
    };
    let is_capitals = matches!(label.kind, LabelKind::Town | LabelKind::Area);
    // Within a country, Lebanon is a county.
    let is_country = label.kind == LabelKind::Area && map.country().is_none() && !map.is_own();
    let text = if is_country { country(&label.text) } else { label.text.clone() };
    let text = if is_capitals { text.to_uppercase() } else { text };
    let format = TextFormat { font_id, color, extra_letter_spacing, ..TextFormat::default() };
    painter.layout_job(LayoutJob::single_section(text, format))
}

fn draw_symbol(painter: &Painter, kind: LabelKind, at: Pos2) {
    match kind {
        LabelKind::City => {
            painter.circle(at, 4.5, paper(), Stroke::new(1.2, theme::INK));
            painter.circle_filled(at, 2.6, theme::MAPLE);
        }
        LabelKind::Village => _ = painter.circle(at, 3.0, theme::INK, Stroke::new(1.2, paper())),
        LabelKind::Summit => {
            let peak = [vec2(0.0, -5.0), vec2(5.0, 3.5), vec2(-5.0, 3.5)].map(|corner| at + corner);
            painter.add(Shape::convex_polygon(peak.into(), SUMMIT, Stroke::new(0.8, paper())));
        }
        _ => {}
    }
}

pub(super) fn paper() -> Color32 {
    let [red, green, blue] = geo_vermonter_chart::PAPER;
    Color32::from_rgb(red, green, blue)
}
