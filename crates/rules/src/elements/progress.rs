//! How near each achievement is. What they ask for is never lost, so only the claims are stored.

use super::achievement::Task;
use super::{Achievement, Effect, Elementary, Refused, Reward, Upgrade};

/// How near an achievement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// So much has been done, of so much.
    UnderWay(u64, u64),
    /// Its reward waits to be chosen.
    Earned,
    /// Its reward has been chosen.
    Claimed,
}

impl Elementary {
    /// How near an achievement is.
    pub fn progress(&self, achievement: Achievement) -> Progress {
        if self.legacy.claimed.contains(&achievement) {
            return Progress::Claimed;
        }
        let (done, wanted) = match achievement.aim() {
            Task::Made(nuclide) => (self.made[nuclide.index()].into(), 1),
            Task::Built(reaction) => (self.burners.contains_key(&reaction).into(), 1),
            Task::Burners(count) => (self.burners.len() as u64, count),
            Task::Collectors(level) => (self.peak(Upgrade::Collectors).into(), level.into()),
            Task::Found(count) => (self.found() as u64, count),
            Task::Stars(count) => (self.supernovae(), count),
            Task::Kind(kind) => (self.legacy.stars[kind as usize].into(), 1),
        };
        if done < wanted { Progress::UnderWay(done, wanted) } else { Progress::Earned }
    }

    /// The achievements whose rewards wait to be chosen.
    pub fn unclaimed(&self) -> impl Iterator<Item = Achievement> {
        Achievement::all().filter(|achievement| self.progress(*achievement) == Progress::Earned)
    }

    pub(super) fn claim(&mut self, earned: Achievement, reward: Reward) -> Result<Effect, Refused> {
        match self.progress(earned) {
            Progress::UnderWay(..) => return Err(Refused::NotEarned),
            Progress::Claimed => return Err(Refused::AlreadyClaimed),
            Progress::Earned => {}
        }
        self.legacy.claimed.push(earned);
        self.legacy.rewards[reward as usize] += 1;
        Ok(Effect::Claimed(earned, reward))
    }
}
