//! Marks the start, and where the player stands.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Pos2, Shape, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::OwnSystems;
use super::round_view::RoundView;
use super::round_view::on_the_ground;
use crate::Paint;
use crate::map::MapCamera;
use crate::shell::{theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_marks.in_set(Paint::Marks).in_set(OwnSystems).run_if(on_the_ground),
    );
}

fn draw_marks(mut contexts: EguiContexts, shown: RoundView, camera: Res<MapCamera>) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    let painter = widgets::ground_painter(contexts.ctx_mut()?, camera.viewport());
    let start = camera.on_screen(game.leg().spot().position);
    let player = camera.viewport().center();
    if player.distance(start) > 1.0 {
        draw_walker(&painter, player, 11.0);
    }
    let head = draw_pin(&painter, start, 12.0);
    // The pin's name is needed only once there is something else that it could be.
    if player.distance(start) > 60.0 {
        widgets::pill(
            &painter,
            head - vec2(0.0, 17.0),
            Align2::CENTER_BOTTOM,
            "Start",
            theme::bold(12.0),
            theme::SHADE,
        );
    }
    Ok(())
}

pub(super) fn draw_walker(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle(at, radius, theme::CREAM, Stroke::new(1.5, theme::INK));
    painter.circle_filled(at, radius * 0.6, theme::FOREST);
}

/// A map pin with its point at `at`. Returns the centre of its head.
pub(super) fn draw_pin(painter: &Painter, at: Pos2, radius: f32) -> Pos2 {
    let head = at - vec2(0.0, 2.0 * radius);
    // The point's sides touch the head 60 degrees to either side of straight down.
    let rim = (150..=390_u16).step_by(10).map(|degrees| {
        head + radius * bevy_egui::egui::Vec2::angled(f32::from(degrees).to_radians())
    });
    let outline: Vec<_> = rim.chain([at]).collect();
    painter.add(Shape::closed_line(outline.clone(), Stroke::new(radius / 2.6, theme::SHADE)));
    painter.add(Shape::convex_polygon(
        outline,
        theme::MAPLE,
        Stroke::new(radius / 6.0, theme::CREAM),
    ));
    painter.circle_filled(head, radius * 0.36, theme::CREAM);
    head
}
