//! The round's clock runs only while the board can be seen.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};
use geo_vermonter_rules::words::Words;
use geo_vermonter_rules::{Game, Millis, RoundId};
use geo_vermonter_sound::Sound;

use super::dictionaries::Dictionaries;
use crate::session::{ActiveGame, RoomRound, RoundSession, SaveData};
use crate::ui::{Dialogs, Frame, Speaker, Waker};

const TICK: Duration = Duration::from_millis(200);
/// A longer wait for a frame means that the machine slept, or the tab was frozen.
const LONGEST_FRAME: Millis = Millis(3000);
const SECONDS_THAT_TICK: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    // It runs while another game is active too, since leaving for another game must pause.
    app.add_systems(
        Update,
        keep_time.in_set(Frame::Input).run_if(|room: Res<RoomRound>| room.time_left.is_none()),
    );
}

/// A hidden tab draws no frames, so the clock is stopped at the time of the last one.
fn keep_time(
    mut session: ResMut<RoundSession<Words>>,
    (mut focus, mut occlusion): (MessageReader<WindowFocused>, MessageReader<WindowOccluded>),
    (active, dialogs, dictionaries): (
        Res<State<ActiveGame>>,
        Res<Dialogs>,
        Option<Res<Dictionaries>>,
    ),
    (mut speaker, waker): (ResMut<Speaker>, Res<Waker>),
    mut saves: ResMut<SaveData>,
    mut last_frame: Local<Option<(RoundId, Millis)>>,
) {
    let hidden = focus.read().filter(|event| !event.focused).count()
        + occlusion.read().filter(|event| event.occluded).count()
        > 0;
    let covered = hidden
        || session
            .record()
            .zip(dictionaries.as_deref())
            .is_none_or(|(round, it)| it.for_round(round).is_none())
        || active.id != Words::ID
        || dialogs.page_open()
        || session.replay.is_some();
    let Some(round) = session.round.as_mut().filter(|round| !round.is_over() && !round.is_paused())
    else {
        return;
    };
    let before =
        last_frame.filter(|(id, _)| *id == round.id()).map_or(round.now(), |(_, time)| time);
    // With no clock, frames come only with input.
    let is_timed = round.game().time_left(before).is_some();
    if covered || (is_timed && round.now().0.saturating_sub(before.0) > LONGEST_FRAME.0) {
        round.pause_at(before);
    }
    if !covered {
        round.run_on();
    }
    let seconds_left = |time| round.game().time_left(time).map(|left| left.0.div_ceil(1000));
    let [earlier, left] = [before, round.now()].map(seconds_left);
    if !covered && left.is_some() {
        waker.wake_within(TICK);
    }
    if left < earlier || covered {
        round.keep_clock(&mut saves);
    }
    if left < earlier && left.is_some_and(|left| (1..=SECONDS_THAT_TICK).contains(&left)) {
        speaker.play(Sound::Tick);
    }
    *last_frame = Some((round.id(), round.now()));
}
