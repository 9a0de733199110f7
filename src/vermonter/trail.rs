//! The dotted trail of every step taken this round.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Color32, Pos2, emath::GuiRounding};

use super::OwnSystems;
use super::round_view::RoundView;
use crate::Frame;
use crate::map::{Itinerary, Layer, MapCamera};
use crate::shell::{theme, to_world};

const DOT_SPACING: f32 = 17.0;
const LINE_WIDTH: f32 = 2.2;
const DIAMETERS: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (size_lines, draw_trail).chain().in_set(Frame::Draw).in_set(OwnSystems),
    );
}

/// A gizmo's width is in device pixels.
fn size_lines(mut store: ResMut<GizmoConfigStore>, window: Single<&Window, With<PrimaryWindow>>) {
    store.config_mut::<DefaultGizmoConfigGroup>().0.line.width = LINE_WIDTH * window.scale_factor();
}

fn draw_trail(
    mut gizmos: Gizmos,
    shown: RoundView,
    (camera, itinerary): (Res<MapCamera>, Res<Itinerary>),
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let Some(game) = shown.game() else { return };
    let (rim, core) = match itinerary.layer {
        Layer::Imagery => (theme::INK, theme::GOLD),
        Layer::Chart => (theme::CREAM, theme::MAPLE),
    };
    let in_sight = camera.viewport().expand(DOT_SPACING);
    for step in game.leg().steps() {
        let [from, to] = step.map(|end| camera.on_screen(end));
        for dot in dots(from, to, DOT_SPACING).filter(|&dot| in_sight.contains(dot)) {
            let on_a_pixel = dot.round_to_pixels(window.scale_factor());
            draw_disc(&mut gizmos, to_world(&window, on_a_pixel), 5.2, rim);
            draw_disc(&mut gizmos, to_world(&window, on_a_pixel), 3.3, core);
        }
    }
}

/// Gizmos draw only lines, so a disc is a fan of its diameters.
fn draw_disc(gizmos: &mut Gizmos, center: Vec2, radius: f32, colour: Color32) {
    let colour = Color::srgb_u8(colour.r(), colour.g(), colour.b());
    for turn in 0..DIAMETERS {
        let reach = radius * Vec2::from_angle(PI * f32::from(turn) / f32::from(DIAMETERS));
        gizmos.line_2d(center - reach, center + reach, colour);
    }
}

/// Evenly spaced, with one at each end, so that a step walked back lands on the same dots.
pub(super) fn dots(from: Pos2, to: Pos2, spacing: f32) -> impl Iterator<Item = Pos2> {
    let gaps = (from.distance(to) / spacing).round().max(1.0);
    (0..=gaps as u16).map(move |dot| from.lerp(to, f32::from(dot) / gaps))
}
