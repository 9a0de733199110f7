//! The map that the next round is on, and those that were chosen before it.

use bevy::prelude::*;
use geo_vermonter_language::t;
use geo_vermonter_maps::{Map, listing};
use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_rules::{Game, RoundId};
use geo_vermonter_saves::ProfileId;

use super::info::{BOARDS_ELSEWHERE, BOARDS_IN_VERMONT, SYSTEMS};
use super::input::Intent;
use super::options::VermonterOptions;
use super::own_maps::OwnMaps;
use crate::map::MapLibrary;
use crate::session::{DealRequests, MapInUse, Request, RoundSession, SaveData};
use crate::ui::{Frame, Notices, Settings};

/// Where the settings keep the recent maps, the latest first.
const RECENT: &str = "vermonter-maps";
const MOST_RECENT: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenMap(Map::VERMONT.to_owned()));
    let systems = (follow_player, take_choices.in_set(SYSTEMS), follow_round, tell_shell);
    app.add_systems(Update, systems.chain().in_set(ChoosingMap).in_set(Frame::Play));
}

/// By its id.
#[derive(Resource, Deref, PartialEq)]
pub(super) struct ChosenMap(String);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChoosingMap;

pub(super) fn recent_maps(settings: &Settings) -> Vec<String> {
    settings.of_game(RECENT)
}

/// Each player comes back to the map that they last chose, unless the run names one.
fn follow_player(
    (mut chosen, mut session): (ResMut<ChosenMap>, ResMut<RoundSession<Vermonter>>),
    (saves, settings, options): (Res<SaveData>, Res<Settings>, Res<VermonterOptions>),
    own: Res<OwnMaps>,
    mut last: Local<Option<(ProfileId, Vec<String>)>>,
) {
    // A new player's settings come a frame after the player does.
    let now = (saves.player().id().clone(), recent_maps(&settings));
    let before = last.replace(now.clone());
    let is_newcomer = before.as_ref().is_none_or(|(player, _)| *player != now.0);
    match &options.map {
        Some(map) if is_newcomer => {
            chosen.0.clone_from(map);
            session.round.take_if(|round| before.is_none() && round.setup().map() != map);
        }
        None if before.as_ref() != Some(&now) => {
            chosen.0 = now.1.first().map_or(Map::VERMONT, String::as_str).to_owned();
        }
        _ => {}
    }
    if own.name_of(&chosen).is_none() {
        chosen.0 = Map::VERMONT.to_owned();
    }
}

/// A round on another map is saved, and waits.
fn take_choices(
    (mut intents, mut links): (MessageReader<Intent>, MessageReader<Request>),
    (mut chosen, mut settings): (ResMut<ChosenMap>, ResMut<Settings>),
    (mut session, mut deals): (ResMut<RoundSession<Vermonter>>, ResMut<DealRequests<Vermonter>>),
    (library, notices): (Res<MapLibrary>, Res<Notices>),
) {
    let pressed = intents
        .read()
        .filter_map(|it| if let Intent::ChooseMap(id) = it { Some(id) } else { None });
    let linked =
        links.read().filter_map(|it| if let Request::OpenMap(id) = it { Some(id) } else { None });
    let is_known = |id: &&String| {
        if listing(id).is_none() {
            notices.post(t!("map-choice-no-such-map", id = format!("{id:.32}")));
        }
        listing(id).is_some()
    };
    for id in pressed.chain(linked.filter(is_known)) {
        let mut recent = recent_maps(&settings);
        recent.retain(|other| other != id);
        recent.insert(0, id.clone());
        recent.truncate(MOST_RECENT);
        settings.set_for_game(RECENT, recent);
        chosen.0.clone_from(id);
        library.forget_failures();
        deals.cancel();
        if session.playing().is_none_or(|game| game.setup().map() != id) {
            *session = default();
        }
    }
}

/// So that Play Again stays on the map of a round that came from a code, a daily or a save.
fn follow_round(
    (mut chosen, own): (ResMut<ChosenMap>, Res<OwnMaps>),
    session: Res<RoundSession<Vermonter>>,
    mut last: Local<Option<RoundId>>,
) {
    let round = session.round.as_ref();
    if std::mem::replace(&mut *last, round.map(|it| it.id())) != *last
        && let Some(map) = round.map(|it| it.setup().map()).filter(|map| own.name_of(map).is_some())
    {
        chosen.0 = map.to_owned();
    }
}

fn tell_shell((chosen, own): (Res<ChosenMap>, Res<OwnMaps>), mut in_use: ResMut<MapInUse>) {
    let (id, boards) = match chosen.as_str() {
        Map::VERMONT => ("", BOARDS_IN_VERMONT),
        id => (id, BOARDS_ELSEWHERE),
    };
    let name = own.name_of(&chosen).unwrap_or_default();
    in_use.set_if_neq(MapInUse { game: Vermonter::ID, id: id.to_owned(), name, boards });
}
