//! Between rounds the main map can be explored: a result, or the places of a lesson.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, UiBuilder, Vec2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_atlas::Position;
use geo_vermonter_language::t;

use super::icons;
use super::info::SYSTEMS;
use super::input::Intent;
use super::layout::Layout;
use super::round_view::RoundView;
use super::views::on_screen;
use crate::map::{Home, Inset, MapCamera, Steering};
use crate::ui::widgets::{Button, names};
use crate::ui::{Dialogs, Frame, Paint};

/// How far an arrow key moves the map, in pixels.
const NUDGE: f32 = 120.0;
const KEY_GLIDE: Duration = Duration::from_millis(250);
const FLIGHT: Duration = Duration::from_millis(1200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exploring>();
    app.add_systems(Update, steer_by_keys.in_set(Frame::Play).in_set(SYSTEMS));
    app.add_systems(EguiPrimaryContextPass, steer_by_pointer.in_set(Paint::Marks).in_set(SYSTEMS));
}

#[derive(Resource, Default)]
pub(super) struct Exploring {
    pub steering: Steering,
    /// `None` while the map cannot be explored.
    pub home: Option<Home>,
    /// Where the map was clicked in this frame.
    pub clicked: Option<Position>,
}

fn steer_by_keys(
    mut intents: MessageReader<Intent>,
    (mut exploring, mut camera, layout): (ResMut<Exploring>, ResMut<MapCamera>, Res<Layout>),
) {
    for intent in intents.read() {
        match (intent, exploring.home) {
            (&Intent::Arrow(way), Some(home)) => {
                exploring.steering.pan(-NUDGE * on_screen(way), &home)
            }
            (&Intent::ZoomMap(by), Some(home)) => {
                exploring.steering.zoom(by, layout.beside_card().center(), &home)
            }
            _ => continue,
        }
        camera.glide(KEY_GLIDE);
    }
}

pub(super) fn steer_by_pointer(
    mut contexts: EguiContexts,
    (shown, layout, dialogs, inset): (RoundView, Res<Layout>, Res<Dialogs>, Res<Inset>),
    (mut exploring, mut camera): (ResMut<Exploring>, ResMut<MapCamera>),
) -> Result {
    exploring.clicked = None;
    let Some(home) = exploring.home else { return Ok(()) };
    let (context, free) = (contexts.ctx_mut()?, layout.beside_card());
    let mut ui = dialogs.region_beneath(context, "explore", layout.map);
    let surface = ui.allocate_rect(layout.map, Sense::CLICK | Sense::DRAG);
    names::picture(&surface, || t!("vermonter-explored-map"));
    let pointer =
        context.input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()));
    let pointer = pointer.filter(|&at| !layout.card_drawn().contains(at));
    if pointer.is_some() && exploring.steering.follow(&surface, &home) {
        camera.stop_gliding();
    }
    let click = pointer.filter(|_| surface.clicked());
    exploring.clicked = click.map(|at| camera.shown().position_at(at, home.room));

    let corner = layout.map.with_min_y(if layout.card_is_beside() {
        layout.map.top()
    } else {
        layout.card_drawn().bottom()
    });
    let leg = shown.game().map(|game| (game.leg().spot().position, game.setup().zoom(0)));
    let mut flies = click.zip(inset.0.as_ref()).is_some_and(|(at, inset)| inset.room.contains(at));
    if leg.is_some() {
        let rect =
            Align2::RIGHT_TOP.anchor_size(corner.right_top() + vec2(-48.0, 8.0), Vec2::splat(36.0));
        let button = t!("vermonter-go-to-spot");
        let button = Button::new(&button).icon(icons::CROSSHAIR).icon_only(true);
        flies |= ui
            .new_child(UiBuilder::new().max_rect(rect))
            .add(button.width(36.0).height(36.0))
            .clicked();
    }
    if let Some((spot, zoom)) = leg.filter(|_| flies) {
        exploring.steering.look_at(spot, f64::from(zoom) - 1.0, &home);
        exploring.steering.pan(free.center() - home.room.center(), &home);
        camera.glide(FLIGHT);
        context.request_repaint();
    }
    if exploring.steering.buttons(&mut ui, (corner, free.center()), &home) {
        camera.glide(KEY_GLIDE);
    }
    Ok(())
}
