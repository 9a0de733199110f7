//! Plays a room's rounds in a game's own session: each is dealt when it opens, sent when it ends,
//! and kept out of sight until the room reveals it.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_language::translated;
use geo_vermonter_platform::{clock, tasks};
use geo_vermonter_protocol::{RoomPhase, RoomPlay, RoomView};
use geo_vermonter_rules::room::RoomGame;
use geo_vermonter_rules::{Code, RoundId};
use geo_vermonter_saves::Saves;

use super::state::{Hearing, Room};
use crate::session::{Deal, DealRequests, GameSystems, RoundGame, RoundSession, SaveData};
use crate::ui::{BackgroundTask, Frame, Notices, Waker};

const RETRY: Duration = Duration::from_secs(1);
/// After a deal has failed, as for want of its map.
const DEAL_AGAIN: Duration = Duration::from_secs(3);

pub(crate) fn plugin<G: RoundGame + RoomGame>(app: &mut App) {
    let has_server = resource_exists::<Room>;
    let systems = (send_play::<G>, follow_room::<G>).chain().run_if(has_server);
    app.add_systems(Update, systems.in_set(Frame::Room).in_set(GameSystems(G::ID)));
    app.add_systems(
        Update,
        clear_for_round::<G>.after(Hearing).before(Frame::Input).run_if(has_server),
    );
}

fn view_of<G: RoundGame>(room: &Room) -> Option<&RoomView> {
    room.view().filter(|view| view.game == G::ID && room.has_map)
}

/// Whatever else was under way is saved, and waits. What is left of the last round is over.
fn clear_for_round<G: RoundGame>(
    (mut room, mut saves): (ResMut<Room>, ResMut<SaveData>),
    (mut session, mut deals): (ResMut<RoundSession<G>>, ResMut<DealRequests<G>>),
    mut last: Local<Option<(String, [u32; 2])>>,
) {
    let now = view_of::<G>(&room).map(|view| (view.number.clone(), [view.game_number, view.round]));
    if std::mem::replace(&mut *last, now.clone()) == now {
        return;
    }
    if let Some(((_, round), (played, id))) = now.zip(room.pass().and_then(|pass| pass.record))
        && played != round
    {
        close(&mut session, id, &mut saves);
    }
    deals.cancel();
    (*session, room.asked_at, room.has_answered) = (default(), None, false);
}

fn follow_room<G: RoundGame>(
    (mut room, mut saves, waker): (ResMut<Room>, ResMut<SaveData>, Res<Waker>),
    (mut session, mut deals): (ResMut<RoundSession<G>>, ResMut<DealRequests<G>>),
    mut parsed: Local<(Option<String>, Option<Code>)>,
) {
    let Some(view) = view_of::<G>(&room) else { return };
    let (round, phase) = ([view.game_number, view.round], view.phase);
    if parsed.0 != view.code {
        *parsed = (view.code.clone(), view.code.as_ref().and_then(|code| code.parse().ok()));
    }
    let own = room.pass().and_then(|pass| pass.record).filter(|&(of, _)| of == round);
    match (phase, &parsed.1, own.map(|(_, id)| id)) {
        (RoomPhase::Open { .. }, _, Some(id)) if !room.is_waiting() => {
            if session.round.as_ref().is_none_or(|round| round.id() != id) {
                // One that is over stays for a frame, in which it is sent again.
                session.resume(Some(id), &mut saves);
                room.has_answered = session.ended().is_some();
                waker.wake();
            } else {
                // Nobody learns the answer before the others do.
                room.has_answered = session.round.take_if(|round| round.is_over()).is_some();
            }
        }
        (RoomPhase::Open { .. }, Some(code), None) if room.is_playing() && !room.is_waiting() => {
            let now = clock::since_launch();
            if let Some(dealt) = room.asked_at.and(session.round.as_ref()).map(|round| round.id()) {
                room.pass_mut().into_iter().for_each(|pass| pass.record = Some((round, dealt)));
            } else if deals.next().is_none()
                && room.asked_at.is_none_or(|then| now > then + DEAL_AGAIN)
            {
                room.asked_at = Some(now);
                deals.place(Deal::Shared(code.clone()));
                waker.wake();
            } else {
                waker.wake_within(DEAL_AGAIN);
            }
        }
        (RoomPhase::Open { .. }, Some(code), _) if !room.is_playing() => {
            session.look_on(code, false)
        }
        (RoomPhase::Reveal { .. }, _, Some(id)) => {
            if session.ended().is_none_or(|round| round.id() != id) {
                close(&mut session, id, &mut saves);
            }
        }
        (RoomPhase::Reveal { .. }, Some(code), None) => {
            deals.cancel();
            session.look_on(code, true);
        }
        _ => *session = default(),
    }
}

/// Opens one of the player's rounds, and ends it if it is not over.
fn close<G: RoundGame>(session: &mut RoundSession<G>, id: RoundId, saves: &mut Saves) {
    session.resume(Some(id), saves);
    G::CLOSING.into_iter().for_each(|action| _ = session.act(action, saves));
}

#[derive(Default)]
struct Sending {
    /// The latest play, until the server has answered it.
    waiting: Option<RoomPlay>,
    /// The record and the count of its actions that it was made from.
    made_from: Option<(RoundId, usize)>,
    /// Gives the play back if the server was out of reach, or else any refusal of it.
    task: BackgroundTask<Result<Option<String>, RoomPlay>>,
}

fn send_play<G: RoundGame + RoomGame>(
    (room, session): (Res<Room>, Res<RoundSession<G>>),
    (waker, notices): (Res<Waker>, Res<Notices>),
    mut sending: Local<Sending>,
) {
    let Some((player, pass)) = room.as_player.as_ref().zip(room.pass()) else {
        return *sending = default();
    };
    let is_open = room.view().is_some_and(|view| matches!(view.phase, RoomPhase::Open { .. }));
    if let Some((([game_number, round], id), record)) = pass.record.zip(session.round.as_ref())
        && is_open
        && record.id() == id
        && (record.is_over() || (G::COUNTS_UNFINISHED && !record.actions().is_empty()))
        && sending.made_from.replace((id, record.actions().len())) != sending.made_from
    {
        sending.waiting =
            Some(RoomPlay { game_number, round, code: Code::of::<G>(record).to_string() });
    }
    match sending.task.collect() {
        Some(Err(unsent)) => sending.waiting = sending.waiting.take().or(Some(unsent)),
        Some(Ok(Some(refusal))) if !G::COUNTS_UNFINISHED => notices.post(translated(refusal)),
        _ => {}
    }
    if !sending.task.is_under_way()
        && let Some(play) = sending.waiting.take()
    {
        let (call, inbox) =
            (player.api.post(&["rooms", &pass.number, "plays"], &play), player.inbox(&waker));
        sending.task.begin(&waker, async move {
            match call.json().await {
                Ok(view) => inbox.take(Ok(view)),
                Err(trouble) if matches!(trouble.status, Some(400..429)) => {
                    return Ok(Some(trouble.text));
                }
                Err(_) => {
                    tasks::sleep(RETRY).await;
                    return Err(play);
                }
            }
            Ok(None)
        });
    }
}
