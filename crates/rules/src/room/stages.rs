//! How a room goes from stage to stage, by the clock or at once.

use std::borrow::Cow;

use super::state::{Room, Stage};

const COUNTDOWN: i64 = 4_000;
const REVEAL: i64 = 12_000;
/// A play that is sent as the time runs out still counts.
const GRACE: i64 = 2_000;

impl Room {
    /// The room at a time after its last event. Events go to the room itself, never to this.
    pub fn at(&self, now: i64) -> Cow<'_, Self> {
        let mut room = Cow::Borrowed(self);
        if self.next_change().is_some_and(|due| due <= now) {
            room.to_mut().pass_time(now);
        }
        room
    }

    /// When time alone will next change it.
    pub fn next_change(&self) -> Option<i64> {
        match self.course.stage {
            _ if self.course.paused_at.is_some() => None,
            Stage::Lobby | Stage::Finished => None,
            Stage::Open => Some(self.course.until + GRACE),
            Stage::Countdown | Stage::Reveal => Some(self.course.until),
        }
    }

    /// Whether players are watching a clock, which an outage should then stop.
    pub fn is_ticking(&self) -> bool {
        !self.is_own_pace() && self.next_change().is_some()
    }

    pub(super) fn pass_time(&mut self, now: i64) {
        while let Some(due) = self.next_change().filter(|&due| due <= now) {
            self.end_stage(due);
        }
    }

    /// The time as deadlines count it.
    pub(super) fn clock(&self, now: i64) -> i64 {
        self.course.paused_at.unwrap_or(now)
    }

    pub(super) fn end_stage(&mut self, now: i64) {
        let is_last = self.course.round + 1 == self.sheet.rounds.len();
        let (stage, length) = match self.course.stage {
            Stage::Lobby => (Stage::Countdown, COUNTDOWN),
            Stage::Countdown => (Stage::Open, i64::from(self.settings.seconds) * 1000),
            Stage::Open if self.is_own_pace() => {
                self.sheet.reveal_all();
                (Stage::Finished, 0)
            }
            Stage::Open => {
                let present: Vec<_> = self.present().map(|(id, _)| id).collect();
                self.sheet.reveal(self.course.round, present.into_iter());
                self.deal_damage();
                (Stage::Reveal, REVEAL)
            }
            Stage::Reveal if !is_last && !self.is_duel_decided() => {
                self.course.round += 1;
                (Stage::Countdown, COUNTDOWN)
            }
            Stage::Reveal | Stage::Finished => {
                self.course.paused_at = None;
                (Stage::Finished, 0)
            }
        };
        (self.course.stage, self.course.until) = (stage, self.clock(now) + length);
    }

    /// An empty room waits for its time, since someone may yet join.
    pub(super) fn reveal_if_all_have_played(&mut self, now: i64) {
        let has_played = |(id, _)| self.sheet.has_finished(self.course.round, id);
        if self.course.stage == Stage::Open
            && !self.is_own_pace()
            && self.in_play().next().is_some()
            && self.in_play().all(has_played)
        {
            self.end_stage(now);
        }
    }
}
