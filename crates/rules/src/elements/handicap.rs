//! What a challenge does to a game, and how it ends.

use super::challenge::{RUNAWAY_COLLECTORS, SHORT_LIFE_SECONDS};
use super::{Challenge, Elementary, Missing, Upgrade};
use crate::Millis;

impl Elementary {
    /// The challenge that this star is under.
    pub fn challenge(&self) -> Option<Challenge> {
        self.legacy.challenge
    }

    /// Whether a challenge has ever been beaten.
    pub fn has_beaten(&self, challenge: Challenge) -> bool {
        self.legacy.beaten.contains(&challenge)
    }

    /// What is left of the challenge's time, if it has a limit. At zero it has been lost.
    pub fn time_left(&self) -> Option<Millis> {
        let left = SHORT_LIFE_SECONDS.saturating_sub(self.tick - self.legacy.born);
        (self.challenge() == Some(Challenge::ShortLife)).then_some(Millis(left * 1000))
    }

    /// The challenge, if it forbids an upgrade's next level.
    pub(super) fn forbids(&self, upgrade: Upgrade) -> Option<Missing> {
        let is_capped = upgrade == Upgrade::Collectors && self.level(upgrade) >= RUNAWAY_COLLECTORS;
        self.challenge().filter(|it| *it == Challenge::Runaway && is_capped).map(Missing::Challenge)
    }

    /// Ends the challenge once the core is at its hottest.
    pub(super) fn judge_challenge(&mut self) {
        if self.level(Upgrade::Core) < Upgrade::Core.highest() {
            return;
        }
        let is_in_time = self.time_left() != Some(Millis(0));
        let beaten = self.legacy.challenge.take().filter(|it| is_in_time && !self.has_beaten(*it));
        self.legacy.beaten.extend(beaten);
    }
}
