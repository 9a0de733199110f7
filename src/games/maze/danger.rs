//! How near the nearest monster is: a heartbeat, and the same in words and in light.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::maze::{HEARING, Maze};
use geo_vermonter_sound::Sound;
use geo_vermonter_text::count;

use super::info::SYSTEMS;
use super::motion::Motion;
use super::phase::Phase;
use crate::session::RoundSession;
use crate::ui::{Dialogs, Frame, Speaker, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sound.in_set(Frame::Draw).in_set(SYSTEMS));
}

/// From 0, with nothing in earshot, to 1 with a monster on the next tile.
pub(super) fn level(maze: &Maze) -> f32 {
    maze.nearest_monster()
        .map_or(0.0, |steps| (HEARING + 1).saturating_sub(steps.max(1)) as f32 / HEARING as f32)
}

pub(super) fn in_words(maze: &Maze) -> String {
    match maze.nearest_monster().filter(|&steps| steps <= HEARING) {
        Some(steps) => format!("A monster is {} away", count(steps as usize, "step", "steps")),
        None => "No monster is near".to_owned(),
    }
}

fn sound(
    (session, motion): (Res<RoundSession<Maze>>, Res<Motion>),
    (phase, dialogs): (Res<State<Phase>>, Res<Dialogs>),
    (mut speaker, waker): (ResMut<Speaker>, Res<Waker>),
    mut last_beat: Local<Duration>,
) {
    if matches!(**phase, Phase::Options | Phase::Playing | Phase::Ending) {
        speaker.keep_playing(Sound::Dungeon);
    }
    let danger = session.under_way().map_or(0.0, |round| level(round.game()));
    if danger > 0.0 && motion.is_lively() && !dialogs.page_open() {
        let (now, pause) = (clock::since_launch(), Duration::from_secs_f32(1.4 - 0.95 * danger));
        if now >= *last_beat + pause {
            speaker.play_as(Sound::Heartbeat, 0.35 + 0.65 * danger, 1.0 + 0.15 * danger);
            *last_beat = now;
        }
        waker.wake_within((*last_beat + pause).saturating_sub(now));
    }
}
