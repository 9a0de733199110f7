//! The names on the chart, drawn as text so that they stay sharp and legible at any scale.

use std::sync::Arc;

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align2, Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2,
};
use geo_vermonter_atlas::Position;
use geo_vermonter_chart::{Label, LabelKind};

use super::camera::MapCamera;
use super::layers::MapRequest;
use super::view::point;
use crate::ui::{theme, widgets};

const WATER: Color32 = Color32::from_rgb(0x1B, 0x4B, 0x6E);
const SUMMIT: Color32 = Color32::from_rgb(0x5A, 0x3C, 0x1C);
const DISTRICT: Color32 = Color32::from_rgb(0x3A, 0x45, 0x38);
/// Further out, the names would hide the state.
const LEAST_ZOOM: f64 = 6.7;
const PIN_SIZE: Vec2 = vec2(28.0, 38.0);

/// Where each name goes. It is worked out for the whole chart at once, so none jumps in a glide.
#[derive(Default)]
pub(super) struct ChartLabels {
    made_for: (f64, Option<Position>),
    /// Each label that fits, and its text's centre relative to its place.
    placed: Vec<(&'static Label, Vec2)>,
}

impl ChartLabels {
    pub(super) fn draw(&mut self, painter: &Painter, camera: &MapCamera, request: &MapRequest) {
        let view = camera.shown();
        if view.zoom != camera.goal().zoom || view.zoom < LEAST_ZOOM {
            return;
        }
        let made_for = (view.zoom, request.pin);
        if self.made_for != made_for {
            *self = Self { made_for, placed: place_labels(painter, camera, request.pin) };
        }
        let near = painter.clip_rect().expand(150.0);
        for &(label, offset) in &self.placed {
            let at = camera.on_screen(label.at);
            if near.contains(at) && !request.secret.is_some_and(|name| label.text.contains(name)) {
                let text = lay_out(painter, label, view.level);
                let extent = Rect::from_center_size(at + offset, text.size()).expand(8.0);
                if request.covered.is_some_and(|card| {
                    card.intersects(extent) || !painter.clip_rect().contains_rect(extent)
                }) {
                    continue;
                }
                draw_symbol(painter, label.kind, at);
                let corner = at + offset - Rot2::from_angle(label.angle) * (text.size() / 2.0);
                let shape = TextShape::new(corner, text, theme::INK).with_angle(label.angle);
                widgets::haloed(painter, shape, paper());
            }
        }
    }
}

/// The most important go first, each on the first side that is free.
fn place_labels(
    painter: &Painter,
    camera: &MapCamera,
    pin: Option<Position>,
) -> Vec<(&'static Label, Vec2)> {
    let view = camera.shown();
    let place = |at: Position| Pos2::from(view.offset_of(point(at.into())).as_vec2().to_array());
    let pin =
        pin.map_or(Rect::NOTHING, |at| Align2::CENTER_BOTTOM.anchor_size(place(at), PIN_SIZE));
    let (mut taken, mut placed) = (Vec::<Rect>::new(), Vec::new());
    for label in geo_vermonter_chart::labels().iter().filter(|label| label.shows_at(view.level)) {
        let at = place(label.at);
        let text = Rect::from_center_size(Pos2::ZERO, lay_out(painter, label, view.level).size());
        let size = text.rotate_bb(Rot2::from_angle(label.angle)).size();
        let beside = |side: Align2| side.anchor_size(at - side.to_sign() * 7.0, size);
        let marked = matches!(label.kind, LabelKind::City | LabelKind::Village | LabelKind::Summit);
        let sides =
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER, Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
        let centred = (!marked).then(|| Rect::from_center_size(at, size));
        let symbol = Rect::from_center_size(at, Vec2::splat(8.0));
        let is_free = |rect: &Rect| !taken.iter().any(|other| other.intersects(*rect));
        // A street's name means nothing off its street.
        let aside = sides.into_iter().filter(|_| label.kind != LabelKind::Street).map(beside);
        let free = centred.into_iter().chain(aside).filter(is_free);
        let best = free.min_by_key(|rect| rect.intersects(pin));
        if let Some(rect) = best.filter(|_| !marked || is_free(&symbol)) {
            taken.push(rect.expand(1.5));
            taken.extend(marked.then_some(symbol));
            placed.push((label, rect.center() - at));
        }
    }
    placed
}

fn lay_out(painter: &Painter, label: &Label, level: u8) -> Arc<Galley> {
    let size = if level >= 11 { 15.0 } else { 12.0 };
    let (font_id, color, extra_letter_spacing) = match label.kind {
        LabelKind::City => (theme::bold(size + 2.0), theme::INK, 0.0),
        LabelKind::Village => (theme::bold(size - 0.5), theme::INK, 0.0),
        LabelKind::Summit => (theme::italic(size - 2.0), SUMMIT, 0.0),
        LabelKind::Water => (theme::italic(size - 1.5), WATER, 0.6),
        LabelKind::Street => (theme::regular(12.0), theme::INK, 0.0),
        LabelKind::Landmark => (theme::italic(13.0), DISTRICT, 0.0),
        LabelKind::Region => (theme::bold(size + 1.0), DISTRICT, 4.0),
        _ => (theme::regular(size - 1.5), DISTRICT, 2.0),
    };
    let text =
        if label.kind == LabelKind::Town { label.text.to_uppercase() } else { label.text.clone() };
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
            painter.add(Shape::convex_polygon(peak.into(), SUMMIT, Stroke::NONE));
        }
        _ => {}
    }
}

pub(super) fn paper() -> Color32 {
    let [red, green, blue] = geo_vermonter_chart::PAPER;
    Color32::from_rgb(red, green, blue)
}
