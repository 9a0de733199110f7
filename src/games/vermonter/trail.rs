//! The dotted trail of every step taken this round.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Color32, Pos2, emath::GuiRounding};

use super::info::SYSTEMS;
use super::marks::Pin;
use super::round_view::RoundView;
use super::trail_dots::dots;
use crate::map::{Inset, Layer, MapCamera, MapRequest};
use crate::ui::{Frame, theme, to_color, to_world};

const DOT_SPACING: f32 = 17.0;
const LINE_WIDTH: f32 = 2.2;
const DIAMETERS: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (size_lines, draw_trail).chain().in_set(Frame::Draw).in_set(SYSTEMS));
}

/// A gizmo's width is in device pixels.
fn size_lines(mut store: ResMut<GizmoConfigStore>, window: Single<&Window, With<PrimaryWindow>>) {
    store.config_mut::<DefaultGizmoConfigGroup>().0.line.width = LINE_WIDTH * window.scale_factor();
}

fn draw_trail(
    mut gizmos: Gizmos,
    (shown, pins): (RoundView, Query<&Pin>),
    (camera, request, inset): (Res<MapCamera>, Res<MapRequest>, Res<Inset>),
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let Some(game) = shown.game() else { return };
    let (rim, core) = match request.layer {
        Layer::Imagery => (theme::INK, theme::GOLD),
        Layer::Chart | Layer::Topographic => (theme::CREAM, theme::MAPLE),
    };
    let in_sight = camera.viewport();
    for step in game.leg().steps() {
        let [from, to] = step.map(|end| camera.on_screen(end));
        if !in_sight.intersects(egui::Rect::from_two_pos(from, to)) {
            continue;
        }
        let shows = |&dot: &Pos2| {
            in_sight.contains(dot)
                && inset.0.as_ref().is_none_or(|it| !it.room.contains(dot))
                && !pins.iter().any(|pin| pin.hides(dot, &camera))
        };
        for dot in dots(from, to, DOT_SPACING).filter(shows) {
            let on_a_pixel = dot.round_to_pixels(window.scale_factor());
            draw_disc(&mut gizmos, to_world(&window, on_a_pixel), 5.2, rim);
            draw_disc(&mut gizmos, to_world(&window, on_a_pixel), 3.3, core);
        }
    }
}

/// Gizmos draw only lines, so a disc is a fan of its diameters.
fn draw_disc(gizmos: &mut Gizmos, center: Vec2, radius: f32, colour: Color32) {
    let colour = to_color(colour);
    for turn in 0..DIAMETERS {
        let reach = radius * Vec2::from_angle(PI * f32::from(turn) / f32::from(DIAMETERS));
        gizmos.line_2d(center - reach, center + reach, colour);
    }
}
