//! Which map is on the screen, and what is known of the spot once it is revealed.

use std::sync::Arc;

use bevy::prelude::*;
use geo_vermonter_atlas::Position;
use geo_vermonter_chart::Nearby;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Challenge, Setup, Vermonter};

use super::chosen_map::ChosenMap;
use super::info::SYSTEMS;
use super::lessons::Lessons;
use super::outlook::Upcoming;
use crate::map::{KnownTowns, MapLibrary, ShownMap};
use crate::session::RoundSession;
use crate::ui::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Surroundings>()
        .insert_resource(TownMap(Arc::new(Map::vermont_towns(None))));
    let systems = (show_map, look_around, draw_towns)
        .chain()
        .after(Frame::Room)
        .before(super::phase::follow_round);
    app.add_systems(Update, systems.in_set(SYSTEMS));
}

/// What is near the spot on show, which is too slow to find in every frame.
#[derive(Resource, Default)]
pub(super) struct Surroundings(Option<(Position, Nearby)>);

impl Surroundings {
    pub(super) fn nearby(&self) -> Option<&Nearby> {
        self.0.as_ref().map(|(_, nearby)| nearby)
    }
}

/// Vermont's 256 towns: dots, until their lines have been downloaded.
#[derive(Resource, Deref)]
pub(super) struct TownMap(pub Arc<Map>);

fn show_map(
    (session, upcoming, lessons): (Res<RoundSession<Vermonter>>, Res<Upcoming>, Res<Lessons>),
    (chosen, library): (Res<ChosenMap>, Res<MapLibrary>),
    mut shown: ResMut<ShownMap>,
) {
    let setup = session.game().map(Vermonter::setup);
    let waiting = upcoming
        .setup
        .as_ref()
        .filter(|_| upcoming.is_asked || upcoming.is_set_by_teacher)
        .map(Setup::map);
    let map = match setup {
        Some(setup) if setup.challenge == Challenge::Burlington => library.burlington.clone(),
        _ => {
            let picked_on = lessons.picking().map(|lesson| lesson.map.as_str());
            library.or_stand_in(setup.map(Setup::map).or(picked_on).or(waiting).unwrap_or(&chosen))
        }
    };
    if !shown.is(&map) {
        shown.0 = map;
    }
}

fn look_around(
    (session, map): (Res<RoundSession<Vermonter>>, Res<ShownMap>),
    mut surroundings: ResMut<Surroundings>,
) {
    let revealed = session.game().filter(|_| session.playing().is_none());
    let spot = revealed.map(|game| game.leg().spot().position);
    if map.is_changed() || spot != surroundings.0.as_ref().map(|&(at, _)| at) {
        surroundings.0 = spot.map(|at| (at, map.chart.nearby(at)));
    }
}

fn draw_towns(known: Res<KnownTowns>, mut towns: ResMut<TownMap>, mut has_lines: Local<bool>) {
    if known.lines().is_some() && !std::mem::replace(&mut *has_lines, true) {
        towns.0 = Arc::new(Map::vermont_towns(known.lines()));
    }
}
