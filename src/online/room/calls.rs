//! What a player or a host can ask of the server about a room.

use bevy::prelude::*;
use geo_vermonter_platform::{clock, tasks};
use geo_vermonter_protocol::{HostOrder, JoinRoom, NewRoom, RoomFormat, RoomPass, RoomReport};
use geo_vermonter_saves::Trouble;
use reqwest::Method;

use super::connection::Connection;
use super::passes::Pass;
use super::state::Room;
use crate::online::account::Account;
use crate::online::api::{Api, Call};
use crate::session::{DealtRoom, RoomContent, RoomDealing};
use crate::ui::{BackgroundTask, Frame, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomCalls>().add_message::<RoomAsk>();
    app.add_systems(Update, (take_asks, send_dealt, take_answer).chain().after(Frame::Play));
}

/// How a room is to be run.
#[derive(Clone)]
pub(crate) struct Hosting {
    pub content: RoomContent,
    pub format: RoomFormat,
    pub seconds: u16,
    /// The host's name, if they play too.
    pub plays_as: Option<String>,
}

#[derive(Message, Clone)]
pub(crate) enum RoomAsk {
    Open(Hosting),
    Join {
        number: String,
        name: String,
    },
    /// Go back to one of the player's own, by its number.
    Return(String),
    Order(HostOrder),
    Rematch,
    /// At one's own pace, from a reveal to the next round.
    GoOn,
    Report,
    /// A host, and a player who has homework left, can come back.
    Leave,
    /// The same, but the player keeps their place.
    StepOut,
    Delete,
}

enum Done {
    /// With the cause, if the host could not join as a player.
    Entered(Box<Pass>, Option<Trouble>),
    Report(RoomReport),
    Deleted,
    Viewed,
}

#[derive(Resource, Default)]
pub(crate) struct RoomCalls {
    /// The room that is being dealt; with none, a deal is for a rematch.
    opening: Option<Hosting>,
    task: BackgroundTask<Result<Done, Trouble>>,
    pub refusal: Option<String>,
    pub report: Option<RoomReport>,
}

impl RoomCalls {
    pub(crate) fn is_busy(&self) -> bool {
        self.opening.is_some() || self.task.is_under_way()
    }

    /// For a call that is answered with a view.
    fn send(&mut self, connection: &Connection, call: Call, waker: &Waker) {
        let inbox = connection.inbox(waker);
        self.task.begin(waker, async move {
            inbox.take(Ok(call.json().await?));
            Ok(Done::Viewed)
        });
    }
}

/// An account's login is no business of a room's.
fn anonymous(account: &Account) -> Api {
    Api { server: account.api.server.clone(), token: None }
}

fn new_pass(account: &Account) -> Pass {
    let [number, title, name] = default();
    Pass {
        server: account.server.clone(),
        number,
        title,
        name,
        since: clock::unix_millis(),
        host: None,
        player: None,
        record: None,
    }
}

async fn join(api: &Api, number: &str, name: String) -> Result<String, Trouble> {
    Ok(api.post(&["rooms", number, "players"], &JoinRoom { name }).json::<RoomPass>().await?.token)
}

fn take_asks(
    mut asks: MessageReader<RoomAsk>,
    (mut room, mut calls, mut dealing): (ResMut<Room>, ResMut<RoomCalls>, ResMut<RoomDealing>),
    (account, waker): (Res<Account>, Res<Waker>),
) {
    for ask in asks.read().cloned() {
        calls.refusal = None;
        let number = room.passes.current.clone().unwrap_or_default();
        match (ask, &room.as_host, &room.as_player) {
            (RoomAsk::Open(hosting), ..) => {
                (dealing.asked, calls.opening) = (Some(hosting.content.clone()), Some(hosting))
            }
            (RoomAsk::Rematch, ..) => {
                dealing.asked = room.pass().and_then(|pass| Some(pass.host.clone()?.1))
            }
            (RoomAsk::Join { number, name }, ..)
                if room.pass_of(&number).is_some_and(|it| it.is_held_by(&name)) =>
            {
                room.passes.current = Some(number)
            }
            (RoomAsk::Join { number, name }, ..) => {
                let known = room.pass_of(&number).filter(|pass| pass.is_host()).cloned();
                let (api, pass) =
                    (anonymous(&account), known.unwrap_or(Pass { number, ..new_pass(&account) }));
                calls.task.begin(&waker, async move {
                    let player = Some(join(&api, &pass.number, name.clone()).await?);
                    Ok(Done::Entered(Box::new(Pass { player, name, ..pass }), None))
                });
            }
            (RoomAsk::Return(number), ..) => room.passes.current = Some(number),
            (RoomAsk::Order(order), Some(host), _) => {
                calls.send(host, host.api.post(&["rooms", &number, "orders"], &order), &waker)
            }
            (RoomAsk::GoOn, _, Some(player)) => calls.send(
                player,
                player.api.call(Method::POST, &["rooms", &number, "next"]),
                &waker,
            ),
            (RoomAsk::Report, Some(host), _) => {
                let call = host.api.get(&["rooms", &number, "report"]);
                calls.report = None;
                calls.task.begin(&waker, async { call.json().await.map(Done::Report) });
            }
            (RoomAsk::Delete, Some(host), _) => {
                let call = host.api.call(Method::DELETE, &["rooms", &number]);
                calls.task.begin(&waker, async { call.text().await.map(|_| Done::Deleted) });
            }
            (RoomAsk::Leave, host, player) => {
                // One that has not been heard from may be homework.
                let is_homework = room
                    .view()
                    .is_none_or(|view| matches!(view.format, RoomFormat::OwnPace { .. }));
                let (is_host, player) = (host.is_some(), player.as_ref().filter(|_| !is_homework));
                if let Some(player) = player {
                    let call =
                        player.api.call(Method::DELETE, &["rooms", &number, "players", "me"]);
                    // If this is lost, rounds only wait out their time.
                    tasks::spawn(async { _ = call.text().await });
                    room.pass_mut().into_iter().for_each(|pass| pass.player = None);
                }
                room.leave(!is_host && !is_homework);
            }
            (RoomAsk::StepOut, ..) => room.leave(false),
            _ => {}
        }
        waker.wake();
    }
}

fn send_dealt(
    (room, mut calls, mut dealing): (Res<Room>, ResMut<RoomCalls>, ResMut<RoomDealing>),
    (account, waker): (Res<Account>, Res<Waker>),
) {
    let Some(dealt) = dealing.dealt.take() else { return };
    let (opening, dealt) =
        (calls.opening.take(), dealt.map_err(|cause| calls.refusal = Some(cause)));
    let Ok(DealtRoom { title, rounds, seconds, map }) = dealt else { return };
    let rounds = rounds.iter().map(ToString::to_string).collect();
    if let Some(hosting) = opening {
        let new = NewRoom {
            title,
            format: hosting.format,
            seconds: seconds.unwrap_or(hosting.seconds),
            rounds,
            map,
        };
        let (api, pass) = (anonymous(&account), new_pass(&account));
        calls.task.begin(&waker, async move {
            let RoomPass { number, token } = api.post(&["rooms"], &new).json().await?;
            let joined = match hosting.plays_as {
                Some(name) => join(&api, &number, name).await.map(Some),
                None => Ok(None),
            };
            let (host, player) =
                (Some((token, hosting.content)), joined.clone().unwrap_or_default());
            Ok(Done::Entered(Box::new(Pass { number, host, player, ..pass }), joined.err()))
        });
    } else if let Some((host, pass)) = room.as_host.as_ref().zip(room.pass()) {
        calls.send(
            host,
            host.api.post(&["rooms", &pass.number, "orders"], &HostOrder::Rematch { rounds }),
            &waker,
        );
    }
}

fn take_answer(mut room: ResMut<Room>, mut calls: ResMut<RoomCalls>, waker: Res<Waker>) {
    match calls.task.collect() {
        Some(Ok(Done::Entered(pass, trouble))) => {
            room.enter(*pass);
            calls.refusal = trouble.map(|it| it.text);
        }
        Some(Ok(Done::Report(report))) => calls.report = Some(report),
        Some(Ok(Done::Deleted)) => room.leave(true),
        Some(Err(trouble)) => calls.refusal = Some(trouble.text),
        Some(Ok(Done::Viewed)) | None => return,
    }
    waker.wake();
}
