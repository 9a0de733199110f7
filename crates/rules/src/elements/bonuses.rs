//! What metals, rewards and the kind of star do to speeds and costs.

use super::kind::OWN_DISCOUNT;
use super::legacy::STELLAR;
use super::{Achievement, Challenge, Element, Elementary, Energy, Reward, StarKind, Upgrade};

/// A hundred times the fifth root of the millions of nucleons, so that a second supernova is
/// worth little until the star has far outgrown the first.
fn metals_of(ejected: u64) -> u64 {
    let fits = |metals: u64| u128::from(metals).pow(5) <= u128::from(ejected) * 10_000;
    (0..16).rev().fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root })
}

impl Elementary {
    /// What supernovae have left. Each makes collectors and burners 1% faster.
    pub fn metals(&self) -> u64 {
        metals_of(self.legacy.ejected)
    }

    /// How many stars have been blown up.
    pub fn supernovae(&self) -> u64 {
        self.legacy.stars.iter().copied().map(u64::from).sum()
    }

    /// The percentage that achievements and challenges have added to one of the rewards.
    pub fn bonus(&self, reward: Reward) -> u64 {
        let beaten = self.legacy.beaten.iter().filter(|beaten| beaten.reward() == reward).count();
        u64::from(self.legacy.rewards[reward as usize]) * Achievement::PERCENT
            + beaten as u64 * Challenge::PERCENT
    }

    /// The speeds of collectors and of burners, in percent of what their levels alone give.
    pub(super) fn speeds(&self) -> (u64, u64) {
        let has_metals = self.legacy.challenge != Some(Challenge::FirstLight);
        let metals = 100 + if has_metals { self.metals() } else { 0 };
        let speed = |reward| metals * (100 + self.bonus(reward)) / 100;
        let factor = StarKind::burner_factor(self.legacy.kind);
        (speed(Reward::Collectors), factor * speed(Reward::Burners))
    }

    /// What a machine charges for an element, in place of a listed price.
    pub(super) fn discounted(&self, price: Energy, element: Element) -> Energy {
        let price = price.0 * i128::from(self.value_of(Upgrade::Efficiency).unwrap_or(100)) / 100;
        let is_own = self.legacy.kind.is_some_and(|kind| kind.favours(element));
        let share = if is_own { OWN_DISCOUNT } else { 1 };
        Energy(price * 100 / (i128::from(100 + self.bonus(Reward::Machines)) * share))
    }

    /// The highest level of an upgrade that this star or an earlier one has had.
    pub(super) fn peak(&self, upgrade: Upgrade) -> u8 {
        let earlier = STELLAR.iter().zip(self.legacy.peaks).find(|(of, _)| **of == upgrade);
        self.level(upgrade).max(earlier.map_or(0, |(_, peak)| peak))
    }
}
