//! The pins, the line from a guess to its spot, and the mark where the player stands.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Shape, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_atlas::Position;
use geo_vermonter_language::t;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::Vermonter;

use super::info::SYSTEMS;
use super::layout::Layout;
use super::lessons::Lessons;
use super::round_view::{RoundView, legs_revealed, on_the_ground};
use crate::map::{MapCamera, MarkLayer, OnMap};
use crate::session::ActiveGame;
use crate::ui::{Drawing, Frame, Paint, Reconciler, theme, to_world, widgets};

const START_PIN: u8 = 12;
const PLAYER_RADIUS: f32 = 11.0;
const GUESS_BLUE: Color32 = theme::rgb(0x1B5E9E);

pub(super) fn plugin(app: &mut App) {
    let systems =
        (place_pins, place_lines, stretch_lines, place_player, move_player.run_if(on_the_ground));
    app.add_systems(Update, systems.chain().in_set(Frame::Draw).in_set(SYSTEMS));
    app.add_systems(
        EguiPrimaryContextPass,
        name_start.in_set(Paint::Marks).in_set(SYSTEMS).run_if(on_the_ground),
    );
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Pin {
    at: Position,
    /// Of its head.
    radius: u8,
    /// Whether it is the player's, and not the spot's.
    is_guess: bool,
}

/// From a spot to its pin.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct MissLine([Position; 2]);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct PlayerMark;

fn scope() -> impl Bundle {
    DespawnOnExit(ActiveGame { id: Vermonter::ID })
}

fn place_pins(
    mut pins: Reconciler<Pin>,
    shown: RoundView,
    (layout, lessons): (Res<Layout>, Res<Lessons>),
) {
    let legs = shown.game().map(legs_revealed).unwrap_or_default();
    let radius = match legs {
        [leg] if !leg.is_over() => START_PIN,
        [_] | [] if !layout.map_is_small() => 11,
        _ => 7,
    };
    let stops =
        lessons.picking().into_iter().flat_map(|lesson| &lesson.stops).map(|stop| &stop.spot);
    let spots = legs.iter().map(|leg| leg.spot()).chain(stops).map(|spot| (spot.position, false));
    let guesses = legs.iter().filter_map(|leg| Some((leg.pin()?.0, true)));
    pins.keep(spots.chain(guesses).map(|(at, is_guess)| Pin { at, radius, is_guess }), |pin| {
        let drawing = Drawing(pin_shapes(Pos2::ZERO, pin.radius.into(), pin.is_guess));
        let layer = if pin.is_guess { MarkLayer::Player } else { MarkLayer::Pins };
        (OnMap(pin.at), drawing, layer.transform(), scope())
    });
}

fn place_lines(mut lines: Reconciler<MissLine>, shown: RoundView) {
    let legs = shown.game().map(legs_revealed).unwrap_or_default();
    let wanted = legs.iter().filter_map(|leg| Some(MissLine([leg.spot().position, leg.pin()?.0])));
    lines.keep(wanted, |MissLine([spot, _])| {
        (OnMap(spot), Drawing::default(), MarkLayer::Lines.transform(), scope())
    });
}

fn stretch_lines(mut lines: Query<(&MissLine, &mut Drawing)>, camera: Res<MapCamera>) {
    for (&MissLine([spot, pin]), mut drawing) in &mut lines {
        let ends = [Pos2::ZERO, (camera.on_screen(pin) - camera.on_screen(spot)).round().to_pos2()];
        let strokes = [Stroke::new(6.0, theme::SHADE), Stroke::new(3.0, theme::GOLD)];
        drawing.set_if_neq(Drawing(strokes.map(|stroke| Shape::line_segment(ends, stroke)).into()));
    }
}

/// There is none while the player stands at the pin, or is being asked about it.
fn place_player(mut marks: Reconciler<PlayerMark>, shown: RoundView, camera: Res<MapCamera>) {
    let is_asked = shown.overlays.guessing && shown.pinning().is_none();
    let leg = shown.game().map(Vermonter::leg).filter(|leg| !leg.is_over() && !is_asked);
    let start = leg.map(|leg| camera.on_screen(leg.spot().position));
    let away = start.filter(|start| start.distance(camera.viewport().center()) > 1.0);
    marks.keep(away.map(|_| PlayerMark), |_| {
        (Drawing(player_shapes(Pos2::ZERO, PLAYER_RADIUS)), MarkLayer::Player.transform(), scope())
    });
}

/// The ground glides under the player, who stays in the middle.
fn move_player(
    mut mark: Single<&mut Transform, With<PlayerMark>>,
    camera: Res<MapCamera>,
    window: Single<&Window>,
) {
    mark.translation = to_world(&window, camera.viewport().center()).extend(mark.translation.z);
}

/// The pin's name is needed only once there is something else that it could be.
fn name_start(mut contexts: EguiContexts, pin: Single<&Pin>, camera: Res<MapCamera>) -> Result {
    let start = camera.on_screen(pin.at);
    if start.distance(camera.viewport().center()) > 60.0 {
        let painter = widgets::ground_painter(contexts.ctx_mut()?, camera.viewport());
        let above = head_of(start, pin.radius.into()) - vec2(0.0, 17.0);
        widgets::pill(
            &painter,
            above,
            Align2::CENTER_BOTTOM,
            &t!("vermonter-start-pin"),
            theme::bold(12.0),
            theme::SHADE,
        );
    }
    Ok(())
}

fn head_of(tip: Pos2, radius: f32) -> Pos2 {
    tip - vec2(0.0, 2.0 * radius)
}

pub(super) fn player_shapes(at: Pos2, radius: f32) -> Vec<Shape> {
    vec![
        Shape::circle_filled(at, radius + 1.5, theme::INK),
        Shape::circle_filled(at, radius, theme::CREAM),
        Shape::circle_filled(at, radius * 0.6, theme::FOREST),
    ]
}

/// A spot's is red, with a round eye; a guess's is blue, with a square one.
pub(super) fn pin_shapes(tip: Pos2, radius: f32, is_guess: bool) -> Vec<Shape> {
    let head = head_of(tip, radius);
    // The point's sides touch the head 60 degrees to either side of straight down.
    let rim = (150..=390_u16)
        .step_by(10)
        .map(|degrees| head + radius * egui::Vec2::angled(f32::from(degrees).to_radians()));
    let outline: Vec<_> = rim.chain([tip]).collect();
    let eye = egui::Rect::from_center_size(head, egui::Vec2::splat(radius * 0.72));
    vec![
        Shape::closed_line(outline.clone(), Stroke::new(radius / 2.6, theme::SHADE)),
        Shape::convex_polygon(
            outline,
            if is_guess { GUESS_BLUE } else { theme::MAPLE },
            Stroke::new(radius / 6.0, theme::CREAM),
        ),
        Shape::rect_filled(eye, if is_guess { 0.0 } else { radius }, theme::CREAM),
    ]
}
