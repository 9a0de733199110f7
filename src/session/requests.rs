//! What the shell's pages, and share links, ask of a game.

use std::sync::{Mutex, mpsc};

use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::links;
use geo_vermonter_rules::{BadCode, Code, Daily, RoundId};
use geo_vermonter_saves::ProfileId;

use super::active_game::ActiveGame;
use super::registry::{GameInfo, GameRegistry};
use crate::ui::{Dialogs, Notices, Waker};

pub(super) fn plugin(app: &mut App) {
    let (heard, waiting) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    links::on_each(move |link| {
        let _ = heard.send(link);
        waker.wake();
    });
    app.add_message::<Request>().insert_resource(Links(Mutex::new(waiting)));
    // Before the states change, so that the game reads the request in this same frame.
    app.add_systems(PreUpdate, (follow_links, activate_game).chain());
}

#[derive(Message)]
pub(crate) enum Request {
    /// Show a finished round: playing from its start, or still at its end.
    Review {
        game: String,
        player: ProfileId,
        id: RoundId,
        playing: bool,
    },
    /// Go on with one of the player's unfinished rounds.
    Resume {
        game: String,
        id: RoundId,
    },
    /// Open another of the player's saved games, or with no key a new one.
    OpenSave {
        game: &'static str,
        key: Option<RoundId>,
    },
    /// Play back somebody else's record, or visit their save.
    Watch {
        game: String,
        name: String,
        record: String,
    },
    Daily {
        game: &'static str,
        daily: Daily,
    },
    Play(Code),
    /// Go to a game, or stay in it, as the player's own choice.
    OpenGame(&'static str),
    /// Go to a map, of the game that has them.
    OpenMap(String),
    /// By its number.
    JoinRoom(String),
}

#[derive(Resource)]
struct Links(Mutex<mpsc::Receiver<String>>);

fn follow_links(
    links: Res<Links>,
    (notices, waker): (Res<Notices>, Res<Waker>),
    mut dialogs: ResMut<Dialogs>,
    mut requests: MessageWriter<Request>,
) {
    let Some(link) = links.0.lock().ok().and_then(|waiting| waiting.try_recv().ok()) else {
        return;
    };
    if let Some((_, number)) = link.split_once("room=") {
        requests.write(Request::JoinRoom(number.to_owned()));
        return waker.wake();
    }
    if let Some((_, id)) = link.split_once("map=") {
        dialogs.close_page();
        requests.write(Request::OpenMap(id.to_lowercase()));
        return;
    }
    match link.parse::<Code>() {
        Ok(code) => {
            dialogs.close_page();
            requests.write(Request::Play(code));
        }
        Err(cause) => notices.post_with(move || t!("notice-bad-link", cause = translated(cause))),
    }
}

fn activate_game(
    mut requests: MessageReader<Request>,
    (registry, notices): (Res<GameRegistry>, Res<Notices>),
    mut next: ResMut<NextState<ActiveGame>>,
) {
    for request in requests.read() {
        let is_asked = |info: &&GameInfo| match request {
            Request::Review { game, .. }
            | Request::Resume { game, .. }
            | Request::Watch { game, .. } => info.id == game,
            Request::Daily { game, .. }
            | Request::OpenSave { game, .. }
            | Request::OpenGame(game) => info.id == *game,
            Request::OpenMap(_) => info.has_maps,
            Request::JoinRoom(_) => false,
            Request::Play(code) => info.rounds.as_ref().is_some_and(|rounds| (rounds.plays)(code)),
        };
        match (registry.iter().find(is_asked), request) {
            (_, Request::JoinRoom(_)) => {}
            (Some(info), _) => NextState::set_if_neq(&mut next, ActiveGame { id: info.id }),
            (None, Request::Play(_)) => notices.unplayable(BadCode::Unplayable),
            (None, _) => notices.post_with(|| t!("notice-no-such-game")),
        }
    }
}
