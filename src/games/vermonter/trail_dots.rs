//! Where the dots of a trail go.

use bevy_egui::egui::Pos2;

/// Evenly spaced, with one at each end, so that a step walked back lands on the same dots.
pub(super) fn dots(from: Pos2, to: Pos2, spacing: f32) -> impl Iterator<Item = Pos2> {
    let gaps = (from.distance(to) / spacing).round().max(1.0);
    (0..=gaps as u16).map(move |dot| from.lerp(to, f32::from(dot) / gaps))
}
