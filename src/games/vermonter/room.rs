//! Geo Vermonter in a room: dealing its rounds, and taking the host's own map.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::{Challenge, Setup, StoredMap, Surface, Vermonter};
use geo_vermonter_rules::{Code, Game};

use super::info::SYSTEMS;
use super::lessons::Lessons;
use super::wording;
use crate::map::{MapLibrary, MapState, Tiles};
use crate::online::room_flow;
use crate::session::{DealtRoom, Guided, RoomContent, RoomDealing, RoomRound, random};
use crate::ui::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(room_flow::plugin::<Vermonter>);
    app.add_systems(
        Update,
        ((take_map, fetch_again).in_set(Frame::Input), deal.in_set(Frame::Play)).in_set(SYSTEMS),
    );
}

/// It is the host's, so it is not kept with the player's own.
fn take_map(mut room: ResMut<RoomRound>, library: Res<MapLibrary>) {
    if let Some(StoredMap { pack, .. }) =
        room.map.take().and_then(|map| serde_json::from_value(map).ok())
        && let Some(map) = Map::read(&pack).ok().filter(Map::is_own)
    {
        library.add_own(map.id(), pack);
    }
}

/// A room has no Start button by which to ask again for a map that did not come.
fn fetch_again(guided: Res<Guided>, library: Res<MapLibrary>, mut due: Local<Duration>) {
    if guided.by_room && clock::since_launch() > *due {
        *due = clock::since_launch() + Duration::from_secs(2);
        library.forget_failures();
    }
}

fn deal(
    mut dealing: ResMut<RoomDealing>,
    (library, lessons, tiles): (Res<MapLibrary>, Res<Lessons>, Res<Tiles>),
) {
    let Some(content) = dealing.asked.as_ref().filter(|content| content.game == Vermonter::ID)
    else {
        return;
    };
    let lesson = content
        .lesson
        .as_ref()
        .map(|key| lessons.all().find(|(it, _)| *it == key).map(|(_, lesson)| lesson));
    let id = lesson.flatten().map_or(&content.map, |lesson| &lesson.map);
    let dealt = match library.get(if id.is_empty() { Map::VERMONT } else { id }) {
        MapState::Opening => return,
        MapState::Failed(cause) => Err(t!("vermonter-the-map-failed", cause = translated(cause))),
        MapState::Open(map) => {
            let titled = match lesson {
                Some(Some(lesson)) => lesson
                    .setup(&map)
                    .map(|setup| (lesson.title.clone(), setup.each_spot()))
                    .map_err(|it| it.to_string()),
                Some(None) => Err(t!("lesson-deleted")),
                None => Ok(at_random(&map, content, tiles.has_sources())),
            };
            titled.map(|(title, setups)| DealtRoom {
                title,
                rounds: setups.iter().map(Code::to_play::<Vermonter>).collect(),
                seconds: None,
                map: map.is_own().then(|| serde_json::json!(StoredMap::from(&*map))),
            })
        }
    };
    (dealing.asked, dealing.dealt) = (None, Some(dealt));
}

/// A host who has no imagery is taken to be on a network that has none.
fn at_random(map: &Map, content: &RoomContent, has_imagery: bool) -> (String, Vec<Setup>) {
    let surface = if content.on_chart || !has_imagery { Surface::Chart } else { Surface::Imagery };
    let challenge = if content.kind == 0 { Challenge::Pin } else { Challenge::Tour };
    let setup = Setup::of_length(map, challenge, surface, content.rounds, random());
    let title = format!("Where in {:.80}?", map.name_in_sentence());
    (wording::capitalised(&title), setup.each_spot())
}
