//! Health, and what a round takes off it.

use super::format::RoomFormat;
use super::state::{Room, Stage};

pub(super) const FULL_HEALTH: i64 = 6_000;
/// The most time that is left once the first has played.
pub(super) const TIME_TO_REPLY: i64 = 15_000;
/// What scoring nothing costs against a perfect play, before the multiplier.
const FULL_DAMAGE: i64 = 5_000;

impl Room {
    pub(super) fn is_duel(&self) -> bool {
        self.settings.format == RoomFormat::Duel
    }

    /// In tenths: 1.0 for three rounds, and then 0.5 more in each.
    pub(super) fn multiplier(&self) -> u32 {
        let steps = if self.is_duel() { self.course.round.saturating_sub(2) } else { 0 };
        10 + 5 * steps as u32
    }

    pub(super) fn is_duel_decided(&self) -> bool {
        self.is_duel() && self.in_play().count() < 2
    }

    /// Once the duel is over they wait for a rematch, so as not to share the winner's place.
    pub(super) fn health_of_newcomer(&self) -> Option<i64> {
        let lowest = || self.in_play().filter_map(|(_, player)| player.health).min();
        self.is_duel().then(|| match self.course.stage {
            Stage::Finished => 0,
            Stage::Reveal if self.is_duel_decided() => 0,
            _ => lowest().unwrap_or(FULL_HEALTH),
        })
    }

    pub(super) fn deal_damage(&mut self) {
        let (round, multiplier) = (self.course.round, i64::from(self.multiplier()));
        let score = |id| self.sheet.play(round, id).map_or(0, |play| play.guess.score);
        let scores: Vec<_> = self.in_play().map(|(id, _)| (id, score(id))).collect();
        let best = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
        let most = self.sheet.rounds[round].most.unwrap_or(best).max(1);
        for (id, score) in scores {
            let damage = (best - score) * FULL_DAMAGE * multiplier / (most * 10);
            if let Some(health) = &mut self.players[id as usize].health {
                *health = (*health - damage).max(0);
            }
        }
    }
}
