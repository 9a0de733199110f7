//! A drawn atom: its nucleus, and its electrons in their shells. Nothing is to scale.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Sense, Stroke, Ui, Vec2};
use geo_vermonter_rules::elements::guide::Entry;

use super::colours::{SPACE, STARLIGHT, family_colour};
use crate::ui::theme::rgb;

/// More would only be specks.
const MOST_NUCLEONS: u16 = 70;
/// Packs a disc evenly, as a sunflower does.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(super) fn show(ui: &mut Ui, entry: &Entry, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let (painter, middle, radius) = (ui.painter(), rect.center(), side / 2.0);
    painter.circle_filled(middle, radius, SPACE);

    let drawn = entry.mass_number.min(MOST_NUCLEONS);
    let core = radius * (0.1 + 0.14 * (f32::from(drawn) / f32::from(MOST_NUCLEONS)).sqrt());
    let protons_among = |count: u16| {
        (u32::from(count) * u32::from(entry.number)).div_ceil(entry.mass_number.max(1).into())
    };
    for index in (0..drawn).rev() {
        let at = middle
            + Vec2::angled(f32::from(index) * GOLDEN_ANGLE)
                * core
                * (f32::from(index) / f32::from(drawn)).sqrt();
        let fill =
            if protons_among(index + 1) > protons_among(index) { rgb(0xFF6B5A) } else { STARLIGHT };
        painter.circle(at, 1.05 * core / f32::from(drawn).sqrt(), fill, Stroke::new(0.6, SPACE));
    }

    let room = radius * 0.9 - core;
    for (shell, &electrons) in (1_u8..).zip(&entry.shells) {
        let orbit = core + room * (f32::from(shell) + 0.4) / (entry.shells.len() as f32 + 0.4);
        painter.circle_stroke(middle, orbit, Stroke::new(0.8, Color32::from_white_alpha(60)));
        for electron in 0..electrons {
            let angle = TAU * f32::from(electron) / f32::from(electrons) + f32::from(shell) * 0.7;
            let size = (room / entry.shells.len() as f32 * 0.27).clamp(1.2, radius * 0.055);
            painter.circle_filled(
                middle + Vec2::angled(angle) * orbit,
                size,
                family_colour(entry.family),
            );
        }
    }
}
