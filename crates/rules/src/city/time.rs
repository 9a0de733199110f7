//! The passing of time: savings gather, and workers' stats change.
//!
//! Rates change only at actions and at steps of training, which fall on a fixed grid. Time jumps
//! from one such event to the next, so the way that it is cut into gaps makes no difference.

use super::building::MINUTE;
use super::history::History;
use super::{Cents, City, Sample};
use crate::Millis;

/// A worker's matching stat gains a point this often.
const TRAINING_STEP: u64 = 5 * MINUTE;
/// Their other stats lose a point this often.
const DECLINE_STEP: u64 = 6 * TRAINING_STEP;

/// What happened while the player was away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What the houses gathered.
    pub rent: Cents,
    /// What the companies gathered.
    pub profit: Cents,
    /// How many houses are now full.
    pub full_houses: u32,
    /// How many points the workers gained in their trades, all together.
    pub stat_points: u32,
    /// By how much that raised the income a minute.
    pub income_gain: Cents,
}

impl City {
    /// At most 128 samples for charts: evenly spaced from the founding on, and then the present.
    pub fn history(&self) -> Vec<Sample> {
        let History { interval, samples } = &self.history;
        let past = samples.iter().zip(0..).map(|(&(net_worth, income), index)| Sample {
            at: Millis(index * interval),
            net_worth,
            income,
        });
        let present =
            Sample { at: self.now, net_worth: self.net_worth(), income: self.income().total() };
        past.filter(|sample| sample.at < self.now).chain([present]).collect()
    }

    pub(super) fn pass_time(&mut self, to: Millis) {
        let mut settled = false;
        while self.now < to {
            let training = (self.now.0 / TRAINING_STEP + 1).checked_mul(TRAINING_STEP);
            let training = training.filter(|_| !settled);
            let sample = self.history.next_due();
            let next = [training, sample].into_iter().flatten().fold(to.0, u64::min);
            for building in &mut self.buildings {
                building.gather(next - self.now.0);
            }
            self.now = Millis(next);
            if training == Some(next) {
                let decline = next.is_multiple_of(DECLINE_STEP);
                let changed = self.train(decline);
                settled = decline && !changed;
            }
            if sample == Some(next) {
                self.history.push(self.net_worth(), self.income().total());
            }
        }
        self.undo.take_if(|undo| undo.closes() <= to);
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Report {
        let skill = |city: &Self| city.buildings.iter().map(|b| b.skill).sum::<u32>();
        let ((rent, profit), (earlier_rent, earlier_profit)) = (self.savings(), earlier.savings());
        Report {
            rent: rent - earlier_rent,
            profit: profit - earlier_profit,
            full_houses: self.buildings.iter().filter(|b| b.is_full()).count() as u32,
            stat_points: skill(self).saturating_sub(skill(earlier)),
            income_gain: self.income().total() - earlier.income().total(),
        }
    }

    /// What waits in the houses, and in the companies.
    fn savings(&self) -> (Cents, Cents) {
        let (mut rent, mut profit) = (Cents(0), Cents(0));
        for building in &self.buildings {
            *if building.kind.trade.is_some() { &mut profit } else { &mut rent } +=
                building.savings;
        }
        (rent, profit)
    }

    /// Returns whether any stat changed.
    fn train(&mut self, decline: bool) -> bool {
        let (mut gained, mut declined) = (false, false);
        for citizen in &mut self.citizens {
            let Some((company, trade)) = citizen.desk else { continue };
            let matching = &mut citizen.stats[trade as usize];
            if matching.value < matching.maximum {
                matching.value += 1;
                self.buildings[company].skill += 1;
                gained = true;
            }
            if decline {
                for (index, stat) in citizen.stats.iter_mut().enumerate() {
                    if index != trade as usize && stat.value > 0 {
                        stat.value -= 1;
                        declined = true;
                    }
                }
            }
        }
        if gained {
            self.set_rates();
        }
        gained || declined
    }
}
