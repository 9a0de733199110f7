//! The room that the player is in, as the server last told it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_language::translated;
use geo_vermonter_platform::{clock, tasks};
use geo_vermonter_protocol::{RoomFormat, RoomPhase, RoomPlayer, RoomView};
use geo_vermonter_rules::Millis;
use geo_vermonter_saves::{ProfileId, Trouble};

use super::connection::{Connection, millis_left};
use super::passes::{Pass, Passes};
use crate::online::account::Account;
use crate::online::api::Api;
use crate::session::{ActiveGame, GameRegistry, Guided, Request, RoomRound, SaveData};
use crate::ui::{BackgroundTask, Frame, Notices, Waker};

/// How often a clock on the screen is drawn.
const TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Room>();
    app.add_systems(
        Update,
        (follow_passes, step_out_for_links, take_news, fetch_map, tell_game)
            .chain()
            .in_set(Hearing)
            .before(Frame::Input),
    );
}

/// Brings the `Room` up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hearing;

#[derive(Resource, Default)]
pub(crate) struct Room {
    pub(super) passes: Passes,
    /// A host who plays has both.
    pub(super) as_host: Option<Connection>,
    pub(super) as_player: Option<Connection>,
    /// The host's if there is one, and when it came.
    view: Option<(Arc<RoomView>, Duration)>,
    /// The player's own row.
    pub you: Option<RoomPlayer>,
    /// Why the server cannot be heard just now.
    pub trouble: Option<Trouble>,
    /// Whether the player's round is over here, though the server may not have heard yet.
    pub has_answered: bool,
    /// Whether the host's own map, if there is one, has come.
    pub(super) has_map: bool,
    /// When the game was last asked to deal this round.
    pub(super) asked_at: Option<Duration>,
}

impl Room {
    pub(crate) fn pass(&self) -> Option<&Pass> {
        self.pass_of(self.passes.current.as_ref()?)
    }

    pub(crate) fn pass_of(&self, number: &str) -> Option<&Pass> {
        self.passes.all.iter().find(|pass| pass.number == number)
    }

    pub(super) fn pass_mut(&mut self) -> Option<&mut Pass> {
        self.passes.all.iter_mut().find(|pass| Some(&pass.number) == self.passes.current.as_ref())
    }

    /// The player's rooms, the latest first.
    pub(crate) fn all_passes(&self) -> impl Iterator<Item = &Pass> {
        self.passes.all.iter().rev()
    }

    pub(crate) fn view(&self) -> Option<&RoomView> {
        self.view.as_ref().map(|(view, _)| &**view)
    }

    /// Until the end of the phase. A room that is open for days has no clock.
    pub(crate) fn time_left(&self) -> Option<Millis> {
        let (view, came) = self
            .view
            .as_ref()
            .filter(|(view, _)| !matches!(view.format, RoomFormat::OwnPace { .. }))?;
        Some(Millis(millis_left(view, clock::since_launch() - *came)?.max(0) as u64))
    }

    /// Whether the player is in the game, and not only running it or out of a duel.
    pub(crate) fn is_playing(&self) -> bool {
        self.you.as_ref().is_some_and(|you| you.health != Some(0) || you.guess.is_some())
    }

    /// Whether the player has nothing more to do in this round.
    pub(crate) fn is_waiting(&self) -> bool {
        self.has_answered || self.you.as_ref().is_some_and(|you| you.has_played)
    }

    pub(super) fn enter(&mut self, pass: Pass) {
        self.passes.all.retain(|old| old.number != pass.number);
        self.passes.current = Some(pass.number.clone());
        self.passes.all.push(pass);
    }

    /// With `forgets`, there is no way back.
    pub(super) fn leave(&mut self, forgets: bool) {
        let left = self.passes.current.take();
        self.passes.all.retain(|pass| !forgets || Some(&pass.number) != left.as_ref());
        *self = Self { passes: std::mem::take(&mut self.passes), ..default() };
    }
}

/// Each player has their own rooms, and a reload puts them back in the one that they were in.
fn follow_passes(
    (mut room, mut saves): (ResMut<Room>, ResMut<SaveData>),
    (account, waker): (Res<Account>, Res<Waker>),
    mut kept: Local<Option<(ProfileId, Passes)>>,
) {
    match &mut *kept {
        Some((player, kept)) if player == saves.player().id() => {
            if *kept != room.passes {
                saves.keep_room_passes(Some(&room.passes).filter(|it| !it.all.is_empty()));
                kept.clone_from(&room.passes);
            }
        }
        _ => {
            room.passes = saves.room_passes().unwrap_or_default();
            room.passes.all.retain(|pass| pass.is_good_on(&account.server, clock::unix_millis()));
            *kept = Some((saves.player().id().clone(), room.passes.clone()));
        }
    }
    let pass = room.pass().cloned();
    let tokens = pass
        .as_ref()
        .map(|pass| [pass.host.clone().map(|(token, _)| token), pass.player.clone()])
        .unwrap_or_default();
    let connected = [&room.as_host, &room.as_player].map(|it| it.as_ref()?.api.token.clone());
    if connected != tokens {
        let open = |token: Option<String>| {
            let api = Api { server: account.api.server.clone(), token: Some(token?) };
            Some(Connection::open(api, &pass.as_ref()?.number, &waker))
        };
        let [as_host, as_player] = tokens.map(open);
        *room = Room { passes: std::mem::take(&mut room.passes), as_host, as_player, ..default() };
    }
}

/// Or a room that was never left would stand in the way of the next lesson.
fn step_out_for_links(mut requests: MessageReader<Request>, mut room: ResMut<Room>) {
    if requests.read().filter(|it| matches!(it, Request::Play(_) | Request::OpenMap(_))).count() > 0
    {
        room.leave(false);
    }
}

fn take_news(mut room: ResMut<Room>, (notices, waker): (Res<Notices>, Res<Waker>)) {
    let news = |connection: &Option<Connection>| {
        connection.as_ref().map(|it| it.read(|news| (news.view.clone(), news.trouble.clone())))
    };
    let (of_host, of_player) = (news(&room.as_host), news(&room.as_player));
    let is_turned_away = |trouble: &Trouble| matches!(trouble.status, Some(401 | 403 | 404));
    if of_host.is_some()
        && of_player
            .as_ref()
            .is_some_and(|(_, trouble)| trouble.as_ref().is_some_and(is_turned_away))
    {
        room.pass_mut().into_iter().for_each(|pass| pass.player = None);
    }
    let own_view = of_player.as_ref().and_then(|(view, _)| view.clone());
    let Some((view, trouble)) = of_host.or(of_player) else { return };
    if let Some(trouble) = trouble.as_ref().filter(|it| is_turned_away(it)) {
        notices.post(translated(&trouble.text));
        room.leave(true);
        return waker.wake();
    }
    // A host who plays hears twice of each change, and the two must tell of the same round.
    let round_of = |view: &Option<(Arc<RoomView>, Duration)>| {
        view.as_ref().map(|(it, _)| (it.game_number, it.round))
    };
    if room.as_player.is_none() || round_of(&own_view) == round_of(&view) {
        (room.view, room.you) = (view, own_view.and_then(|(view, _)| view.you.clone()));
    }
    room.trouble = trouble;
    if let Some((title, pass)) = room.view().map(|view| view.title.clone()).zip(room.pass_mut()) {
        pass.title = title;
    }
}

fn fetch_map(
    (mut room, mut round, waker): (ResMut<Room>, ResMut<RoomRound>, Res<Waker>),
    mut task: Local<BackgroundTask<Result<serde_json::Value, Trouble>>>,
) {
    let Some(view) = room.view().filter(|_| !room.has_map) else { return };
    let connection = room.as_player.as_ref().or(room.as_host.as_ref());
    match task.collect() {
        _ if !view.has_map => room.has_map = true,
        Some(Ok(map)) => (round.map, room.has_map) = (Some(map), true),
        failed
            if !task.is_under_way()
                && let Some(connection) = connection =>
        {
            let call = connection.api.get(&["rooms", &view.number, "map"]).of_any_size();
            task.begin(&waker, async move {
                tasks::sleep(Duration::from_secs(failed.map_or(0, |_| 2))).await;
                call.json().await
            });
        }
        _ => {}
    }
}

fn tell_game(
    (room, mut round, mut guided): (Res<Room>, ResMut<RoomRound>, ResMut<Guided>),
    (registry, mut next, waker): (Res<GameRegistry>, ResMut<NextState<ActiveGame>>, Res<Waker>),
    active: Res<State<ActiveGame>>,
) {
    let view = room.view();
    let phase = view.map(|view| view.phase);
    guided.by_room = room.pass().is_some();
    round.coming = view
        .filter(|_| matches!(phase, Some(RoomPhase::Countdown { .. })) && room.has_map)
        .and_then(|view| view.code.as_ref()?.parse().ok());
    // A server gives back the time that it was down, so no round ends while it is out of reach.
    let least = Millis(if room.trouble.is_some() { 1_000 } else { 0 });
    let left = room.time_left().filter(|_| matches!(phase, Some(RoomPhase::Open { .. })));
    round.time_left = left.map(|left| left.max(least));
    round.is_paused = view.is_some_and(|view| view.paused);
    let own = room.you.as_ref().map(|you| you.id);
    let others = view.iter().flat_map(|view| &view.players).filter(|player| Some(player.id) != own);
    round.pins = others
        .filter_map(|player| Some((player.name.clone(), player.guess.as_ref()?.pin?.into())))
        .collect();
    if let Some(game) =
        view.and_then(|view| registry.game(&view.game)).filter(|game| game.id != active.id)
    {
        next.set(ActiveGame { id: game.id });
        waker.wake();
    }
    if room.time_left().is_some() && !round.is_paused {
        waker.wake_within(TICK);
    }
}
