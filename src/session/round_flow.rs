//! Runs a game's [`RoundSession`]: resuming, replaying, sharing, and taking requests for its next
//! round. The game is left to deal, to play and to draw.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Code, Daily, Origin, Record};
use geo_vermonter_saves::{Profile, ProfileId, Saves};

use super::active_game::ActiveGame;
use super::deal_requests::{Deal, DealRequests};
use super::guided::Guided;
use super::options::SessionOptions;
use super::replay::Replay;
use super::requests::Request;
use super::round_game::{Cue, RoundGame, RoundIntent};
use super::round_pages::RoundPages;
use super::round_session::RoundSession;
use super::save_data::{SaveData, SavesWatch};
use super::seeds::Seeds;
use crate::ui::theme::icons;
use crate::ui::{Dialogs, Frame, Notices, Page, Settings, Shortcut, SlipGuard, Waker};

pub(crate) fn plugin<G: RoundGame>(app: &mut App) {
    let seeds = Seeds::new(app.world().resource::<SessionOptions>().seed);
    app.init_resource::<RoundSession<G>>().insert_resource(DealRequests::<G>::new(seeds));
    let before = (follow_saves::<G>, take_requests::<G>, steer_by_keys::<G>, obey::<G>).chain();
    let systems = (
        before.after(Frame::Input).before(Frame::Play),
        note_progress::<G>.after(Frame::Play).before(Frame::Aim),
    );
    app.add_systems(Update, systems.run_if(in_state(ActiveGame { id: G::ID })));
}

/// Opens the latest unfinished round of whoever has begun to play. An import, a server or a
/// deletion may also change the round that is open.
fn follow_saves<G: RoundGame>(
    (mut session, mut requests): (ResMut<RoundSession<G>>, ResMut<DealRequests<G>>),
    mut saves: ResMut<SaveData>,
    (mut watch, mut player): (Local<SavesWatch>, Local<Option<ProfileId>>),
) {
    if !watch.has_changed(&saves) {
        return;
    }
    let last_player = player.replace(saves.player().id().clone());
    if last_player != *player {
        if last_player.is_some() {
            requests.cancel();
        }
        *session = default();
        let latest = session.waiting(&saves).filter(|_| requests.next().is_none());
        session.resume(latest, &mut saves);
    } else if let Some(stale) = session.round.take_if(|round| !saves.is_round_current(&round.saved))
    {
        session.resume(Some(stale.id()), &mut saves);
    }
}

fn take_requests<G: RoundGame>(
    mut requests: MessageReader<Request>,
    (mut session, mut deals): (ResMut<RoundSession<G>>, ResMut<DealRequests<G>>),
    (mut saves, waker, notices): (ResMut<SaveData>, Res<Waker>, Res<Notices>),
) {
    for request in requests.read() {
        match request {
            Request::Daily { game, daily } if *game == G::ID => {
                deals.place(Deal::Daily(daily.clone()))
            }
            Request::Play(code) if code.is_of::<G>() => deals.place(Deal::Shared(code.clone())),
            Request::Resume { game, id } if game == G::ID => {
                deals.cancel();
                if session.round.as_ref().is_none_or(|round| round.id() != *id) {
                    session.resume(Some(*id), &mut saves);
                }
                session.replay = None;
            }
            Request::Review { game, player, id, playing } if game == G::ID => {
                let is_other = |it: &&Profile| player != saves.player().id() && player == it.id();
                let owner = saves.players().find(is_other).map(|it| it.name().to_owned());
                if let Some(record) = saves.record(player, *id) {
                    watch(
                        &mut session,
                        &saves,
                        (record, owner),
                        playing.then_some(&waker),
                        &notices,
                    );
                }
            }
            Request::Watch { game, name, record } if game == G::ID => {
                match Record::from_json(record) {
                    Ok(record) => watch(
                        &mut session,
                        &saves,
                        (record, Some(name.clone())),
                        Some(&waker),
                        &notices,
                    ),
                    Err(cause) => notices.post(t!("notice-bad-replay", cause = translated(cause))),
                }
            }
            _ => {}
        }
    }
}

/// `owner` is `None` for the player's own round. With a waker, the replay plays from its start.
fn watch<G: RoundGame>(
    session: &mut RoundSession<G>,
    saves: &Saves,
    (record, owner): (Record<G>, Option<String>),
    playing: Option<&Waker>,
    notices: &Notices,
) {
    let todays = record.summary().daily().filter(|daily| daily.day == clock::today());
    if todays.is_some_and(|daily| !saves.player().has_tried_daily(G::ID, daily)) {
        return notices.post(t!("notice-daily-unplayed"));
    }
    let replay = session.replay.insert(Replay::new(record, owner));
    playing.into_iter().for_each(|waker| replay.cue(Cue::PlayOrPause, waker));
}

fn steer_by_keys<G: RoundGame>(
    mut shortcuts: MessageReader<Shortcut>,
    session: Res<RoundSession<G>>,
    mut intents: MessageWriter<RoundIntent>,
) {
    let replaying = session.replay.is_some();
    intents.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut.key {
        Key::Escape => Some(RoundIntent::Back),
        _ if !replaying => None,
        Key::ArrowLeft => Some(RoundIntent::Cue(Cue::Step(-1))),
        Key::ArrowRight => Some(RoundIntent::Cue(Cue::Step(1))),
        Key::Enter | Key::Space => Some(RoundIntent::Cue(Cue::PlayOrPause)),
        _ => None,
    }));
}

fn obey<G: RoundGame>(
    mut intents: MessageReader<RoundIntent>,
    (session, mut deals): (ResMut<RoundSession<G>>, ResMut<DealRequests<G>>),
    (mut saves, mut dialogs, mut pages): (ResMut<SaveData>, ResMut<Dialogs>, ResMut<RoundPages>),
    (waker, notices, guided): (Res<Waker>, Res<Notices>, Res<Guided>),
    settings: Res<Settings>,
) {
    let session = session.into_inner();
    for &intent in intents.read() {
        let idle = session.under_way().is_none() && deals.next().is_none();
        match (intent, session.record()) {
            // The room decides what is on show, and when the next round comes.
            _ if guided.by_room && intent != RoundIntent::AskToGiveUp => {}
            (RoundIntent::Start, _) if idle => {
                let seed = deals.coming_seed();
                deals.place(Deal::Seed(seed));
            }
            (RoundIntent::Repeat, Some(record)) => {
                deals.place(Deal::Given(Origin::Repeat, record.setup().clone()))
            }
            (RoundIntent::Resume, _) if idle => session.resume(session.waiting(&saves), &mut saves),
            (RoundIntent::OpenDaily, record) => {
                let daily = record.and_then(|record| record.summary().daily());
                let chosen = Daily::new(clock::today(), G::chosen_daily(&settings));
                pages.daily = Some((G::ID, daily.unwrap_or(chosen)));
                dialogs.open(Page::DAILY);
            }
            (RoundIntent::Watch, Some(record)) if session.ended().is_some() => {
                let player = saves.player().id().clone();
                if let Some(record) = saves.record(&player, record.id()) {
                    watch(session, &saves, (record, None), Some(&waker), &notices);
                }
            }
            (RoundIntent::Cue(cue), _) => {
                session.replay.iter_mut().for_each(|replay| replay.cue(cue, &waker))
            }
            (RoundIntent::Share, Some(record)) => {
                let owner = session.replay.as_ref().and_then(|replay| replay.owner.clone());
                pages.shared = Some((Code::of(record), owner));
                dialogs.open(Page::SHARE);
            }
            (RoundIntent::Back, _) if session.replay.is_some() => session.replay = None,
            (RoundIntent::Back, _) if deals.next().is_some() => deals.cancel(),
            // A slip of Esc must not take a pupil's Hand In away.
            (RoundIntent::Back, _) if guided.is_on() => {}
            (RoundIntent::Back, _) => _ = session.round.take_if(|round| round.is_over()),
            (RoundIntent::AskToGiveUp, _) if session.under_way().is_some() => {
                pages.giving_up = Some(G::GIVING_UP);
                dialogs.open(Page { title: G::GIVING_UP.title, icon: icons::FLAG });
            }
            _ => {}
        }
    }
    session.replay.iter_mut().for_each(|replay| replay.tick(&waker));
}

fn note_progress<G: RoundGame>(
    mut session: ResMut<RoundSession<G>>,
    (saves, notices): (Res<SaveData>, Res<Notices>),
    mut guard: ResMut<SlipGuard>,
    mut was_playing: Local<bool>,
) {
    let is_under_way = session.under_way().is_some();
    let is_playing = session.under_way().is_some_and(|round| !round.game().has_ended_a_part());
    match (std::mem::replace(&mut *was_playing, is_playing), is_playing) {
        (true, false) if is_under_way || session.ended().is_some() => guard.hold_enter(),
        (false, true) => guard.release_enter(),
        _ => {}
    }
    if is_under_way {
        notices.hold_news();
    }
    session.another_waits = !is_under_way && session.waiting(&saves).is_some();
}
