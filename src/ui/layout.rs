//! The part of the window that is the game's.

use bevy_egui::egui;
use bevy_egui::egui::Pos2;

pub(crate) const NAV_HEIGHT: f32 = 56.0;

/// The part of a window of this size that is under the nav bar.
pub(crate) fn below_nav(window: egui::Vec2) -> egui::Rect {
    egui::Rect::from_min_size(Pos2::ZERO, window.max(egui::Vec2::splat(300.0)))
        .with_min_y(NAV_HEIGHT)
}

/// The part of the window that is the game's: under the nav bar, and under any notice.
pub(crate) fn game_area(context: &egui::Context) -> egui::Rect {
    below_nav(context.content_rect().size()).with_min_y(NAV_HEIGHT + strip_height(context))
}

fn strip_height(context: &egui::Context) -> f32 {
    context.data(|data| data.get_temp("notice strip".into())).unwrap_or_default()
}

pub(super) fn set_strip_height(context: &egui::Context, height: f32) {
    if height != strip_height(context) {
        context.data_mut(|data| data.insert_temp("notice strip".into(), height));
        context.request_repaint();
    }
}
