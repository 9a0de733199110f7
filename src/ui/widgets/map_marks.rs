//! Text and lines that stay legible over a map.

use bevy_egui::egui;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::names;
use crate::ui::theme;

/// Cream text on a rounded plate, legible over any imagery.
pub(crate) fn pill(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: egui::FontId,
    fill: Color32,
) -> Rect {
    let padding = vec2(0.8, 0.4) * font.size;
    let width = (painter.clip_rect().width() - 60.0).min(560.0);
    let lines = painter.layout(text.to_owned(), font, theme::CREAM, width);
    let plate = anchor.anchor_size(at, lines.size() + 2.0 * padding);
    painter.rect_filled(plate, theme::RADIUS, fill);
    painter.galley(plate.min + padding, lines, theme::CREAM);
    names::painted_text(painter.ctx(), plate, text);
    plate
}

/// A closed line through many close points, such as a border.
pub(crate) fn outline(points: impl Iterator<Item = Pos2>, stroke: egui::Stroke) -> egui::Shape {
    let mut points: Vec<_> = points.collect();
    points.extend(points.first().copied());
    points.dedup_by(|next, kept| next.distance_sq(*kept) < 2.0);
    // egui blunts sharp corners only in open lines; in closed ones they become long spikes.
    egui::Shape::line(points, stroke)
}

/// Text with a rim, which keeps it clear of the lines under it.
pub(crate) fn haloed(painter: &Painter, text: TextShape, halo: Color32) {
    for eighth in 0..8_u8 {
        let shift = Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4) * 1.45;
        let rim = TextShape { pos: text.pos + shift, ..text.clone() };
        painter.add(rim.with_override_text_color(halo));
    }
    painter.add(text);
}
