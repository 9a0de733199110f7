//! Game time, from readings of a wall clock that may jump either way.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// A thousand years: no reading, however wrong, takes a game further.
const END_OF_TIME: u64 = 1000 * 365 * 24 * 3600 * 1000;

/// A longer wait between two readings means that the game was closed or hidden.
pub(super) const SHORTEST_ABSENCE: Millis = Millis(60_000);
/// A week. A clock that was further out was reset, and making up for it would stop the game.
const MOST_MADE_UP: u64 = 7 * 24 * 3600 * 1000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Clock {
    time: Millis,
    /// The last reading, in milliseconds after the Unix epoch.
    wall: i64,
    /// How far the game is ahead of a wall clock that has been set back.
    set_back: u64,
}

impl Clock {
    pub(super) fn new(wall: i64) -> Self {
        Self { time: Millis(0), wall, set_back: 0 }
    }

    pub(super) fn time(self) -> Millis {
        self.time
    }

    /// The tick that it has reached, unless no clock could show its time.
    pub(super) fn tick(self, length: Millis) -> Option<u64> {
        (self.time.0 <= END_OF_TIME).then_some(self.time.0 / length.0)
    }

    /// How far this reading is before the last.
    pub(super) fn step_back_to(self, wall: i64) -> Millis {
        Millis(if wall < self.wall { wall.abs_diff(self.wall) } else { 0 })
    }

    /// Goes back with the wall clock, but to no earlier time than `least`.
    pub(super) fn go_back(&mut self, step: Millis, least: Millis) {
        let undone = step.0.min(self.time.0.saturating_sub(least.0));
        self.time.0 -= undone;
        self.set_back = self.set_back.saturating_sub(undone);
    }

    /// Returns the time that has passed.
    ///
    /// A step back counts as none, and later steps are measured from it, so play goes on at once.
    /// Absences then count only once they have made up for it, so no time is paid for twice.
    pub(super) fn read(&mut self, wall: i64) -> Millis {
        let mut step = wall.abs_diff(self.wall);
        if wall < self.wall {
            (self.set_back, step) = (self.set_back.saturating_add(step), 0);
        } else if step >= self.set_back {
            (self.set_back, step) = (0, step - self.set_back);
        } else if step >= SHORTEST_ABSENCE.0 && self.set_back <= MOST_MADE_UP {
            (self.set_back, step) = (self.set_back - step, 0);
        }
        let passed = step.min(END_OF_TIME - self.time.0);
        (self.time.0, self.wall) = (self.time.0 + passed, wall);
        Millis(passed)
    }
}
