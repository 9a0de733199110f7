//! The dotted trail of every step taken this round.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Pos2, Shape, emath::GuiRounding};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::Vermonter;

use super::info::SYSTEMS;
use super::round_view::RoundView;
use super::trail_dots::dots;
use crate::map::{Layer, MapCamera, MapRequest, MarkLayer};
use crate::session::ActiveGame;
use crate::ui::{Drawing, Frame, theme, to_world};

const DOT_SPACING: f32 = 17.0;
const ACTIVE: ActiveGame = ActiveGame { id: Vermonter::ID };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ACTIVE), spawn_trail);
    app.add_systems(Update, draw_trail.in_set(Frame::Draw).in_set(SYSTEMS));
}

/// Its dots are in the screen's own coordinates.
#[derive(Component)]
#[require(Drawing)]
struct Trail;

fn spawn_trail(mut commands: Commands) {
    commands.spawn((Trail, MarkLayer::Lines.transform(), DespawnOnExit(ACTIVE)));
}

fn draw_trail(
    trail: Single<(&mut Drawing, &mut Transform), With<Trail>>,
    (shown, camera, request): (RoundView, Res<MapCamera>, Res<MapRequest>),
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let (rim, core) = match request.layer {
        Layer::Imagery => (theme::INK, theme::GOLD),
        Layer::Chart | Layer::Topographic => (theme::CREAM, theme::MAPLE),
    };
    let in_sight = camera.viewport();
    let steps = shown.game().into_iter().flat_map(|game| game.leg().steps());
    let shapes = steps
        .map(|step| step.map(|end| camera.on_screen(end)))
        .filter(|&[from, to]| in_sight.intersects(egui::Rect::from_two_pos(from, to)))
        .flat_map(|[from, to]| dots(from, to, DOT_SPACING))
        .filter(|&dot| in_sight.contains(dot))
        .map(|dot| dot.round_to_pixels(window.scale_factor()))
        .flat_map(|dot| {
            [Shape::circle_filled(dot, 5.2, rim), Shape::circle_filled(dot, 3.3, core)]
        });
    let (mut drawing, mut transform) = trail.into_inner();
    drawing.set_if_neq(Drawing(shapes.collect()));
    transform.translation = to_world(&window, Pos2::ZERO).extend(transform.translation.z);
}
