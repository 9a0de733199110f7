//! The time limit of a spot. When it runs out, a pin that has been placed counts.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_rules::vermonter::{Action, Vermonter};
use geo_vermonter_sound::Sound;

use super::info::SYSTEMS;
use super::round_view::Overlays;
use crate::session::{RoomRound, RoundSession, SaveData};
use crate::ui::{Frame, Speaker, Waker};

const SECONDS_THAT_TICK: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_time.after(Frame::Input).before(Frame::Play).in_set(SYSTEMS));
}

impl RoundSession<Vermonter> {
    /// In whole seconds, while a spot with a time limit of its own or of a room's is being played.
    pub(super) fn time_left(&self, room: &RoomRound) -> Option<u64> {
        let (game, now) = (self.playing()?, self.under_way()?.now());
        let own = game.deadline().map(|deadline| deadline.0.saturating_sub(now.0));
        Some(room.time_left.map(|left| left.0).or(own)?.div_ceil(1000))
    }
}

fn keep_time(
    (mut session, overlays, room): (ResMut<RoundSession<Vermonter>>, Res<Overlays>, Res<RoomRound>),
    (mut saves, mut speaker, waker): (ResMut<SaveData>, ResMut<Speaker>, Res<Waker>),
    mut shown: Local<Option<u64>>,
) {
    // One whose clock has been kept opens paused.
    session.round.iter_mut().for_each(|round| round.run_on());
    let left = session.time_left(&room);
    let has_ticked = std::mem::replace(&mut *shown, left) != left;
    match left.zip(session.under_way()) {
        Some((0, _)) => {
            let pinned =
                overlays.pin.and_then(|pin| session.act(Action::Pin(pin), &mut saves)?.ok());
            if pinned.is_none() {
                session.act(
                    if room.time_left.is_some() { Action::GiveUp } else { Action::TimeUp },
                    &mut saves,
                );
            }
        }
        Some((left, round)) => {
            if has_ticked {
                round.keep_clock(&mut saves);
                (left <= SECONDS_THAT_TICK).then(|| speaker.play(Sound::Tick));
            }
            waker.wake_within(Duration::from_millis(250));
        }
        None => {}
    }
}
