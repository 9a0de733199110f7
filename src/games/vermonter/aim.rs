//! The guessing map of a pin round: where it looks, and the keys that move it and its pin.

use bevy::prelude::*;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::Vermonter;

use super::info::SYSTEMS;
use super::input::Intent;
use super::layout::Layout;
use super::map_request::request_map;
use super::round_view::Overlays;
use super::views::{on_screen, whole_map};
use crate::map::{Home, Inset, Layer, MapRequest, Names, Pane, ShownMap, Steering, Tiles};
use crate::session::RoundSession;
use crate::ui::Frame;

/// How far an arrow key moves the pin, in pixels.
const NUDGE: f32 = 30.0;
const CLOSEST_TOPOGRAPHIC: f64 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GuessMap>();
    let steer = steer_by_keys.after(Frame::Input).before(Frame::Play);
    app.add_systems(
        Update,
        (steer, show_inset.after(request_map).in_set(Frame::Aim)).in_set(SYSTEMS),
    );
}

#[derive(Resource, Default)]
pub(super) struct GuessMap {
    pub steering: Steering,
    /// `None` while it is closed.
    pub home: Option<Home>,
    pub search: String,
    /// Whether the search is to take the keyboard.
    pub wants_focus: bool,
    /// The spot that all this is for.
    spot: Option<(RoundId, usize)>,
}

fn steer_by_keys(
    mut intents: MessageReader<Intent>,
    (mut guess, mut overlays): (ResMut<GuessMap>, ResMut<Overlays>),
    session: Res<RoundSession<Vermonter>>,
) {
    let guess = &mut *guess;
    for intent in intents.read().filter(|_| session.pinning().is_some()) {
        match (intent, &guess.home) {
            (Intent::OpenGuess, _) => guess.wants_focus = true,
            (Intent::SwitchArrows, _) => {
                overlays.arrows_move_pin ^= true;
                overlays.guessing |= overlays.arrows_move_pin;
            }
            (&Intent::ZoomMap(by), Some(home)) => {
                let view = guess.steering.view(home);
                let pin = overlays.pin.map(|pin| view.on_screen(pin, home.room));
                let anchor =
                    pin.filter(|&pin| home.room.contains(pin)).unwrap_or(home.room.center());
                guess.steering.zoom(by, anchor, home);
            }
            (&Intent::Arrow(way), Some(home)) if overlays.arrows_move_pin => {
                let view = guess.steering.view(home);
                let from =
                    overlays.pin.map_or(home.room.center(), |pin| view.on_screen(pin, home.room));
                let to = from + NUDGE * on_screen(way);
                overlays.pin = Some(view.position_at(to, home.room));
                guess.steering.pan(home.room.shrink2(home.room.size() * 0.2).clamp(to) - to, home);
            }
            _ => {}
        }
    }
}

fn show_inset(
    (session, layout): (Res<RoundSession<Vermonter>>, Res<Layout>),
    (map, tiles): (Res<ShownMap>, Res<Tiles>),
    (mut guess, mut overlays): (ResMut<GuessMap>, ResMut<Overlays>),
    (mut inset, mut request): (ResMut<Inset>, ResMut<MapRequest>),
) {
    let spot = session
        .record()
        .zip(session.pinning())
        .map(|(round, game)| (round.id(), game.legs().len()));
    if guess.spot != spot {
        *guess = GuessMap { spot, ..default() };
    }
    let (room, topographic) = (layout.guess_map(), tiles.topographic());
    let closest = match topographic {
        Some(true) => CLOSEST_TOPOGRAPHIC,
        _ => (f64::from(map.chart.max_zoom()) + 1.5).min(CLOSEST_TOPOGRAPHIC),
    };
    guess.home = spot
        .filter(|_| layout.is_guessing)
        .map(|_| whole_map(&map, room.shrink(10.0), room, closest));
    let Some(home) = guess.home else { return };
    let view = guess.steering.view(&home);
    if overlays.arrows_move_pin && overlays.pin.is_none() {
        overlays.pin = Some(view.position_at(room.center(), room));
    }
    // From afar the chart shows the map's own areas better; and asking is how the other comes back.
    let is_close = view.zoom() > home.view.zoom() + 1.2;
    request.next.extend(topographic.map(|_| (Layer::Topographic, view)));
    let layer =
        if topographic == Some(true) && is_close { Layer::Topographic } else { Layer::Chart };
    inset.0 = Some(Pane { room, view, layer, names: Names::All });
}
