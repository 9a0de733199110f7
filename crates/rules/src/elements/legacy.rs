//! What lasts from star to star.

use serde::{Deserialize, Serialize};

use super::{Achievement, Challenge, Reward, StarKind, Upgrade};
use crate::BadSetup;

/// The upgrades that belong to the star, and go with it.
pub(super) const STELLAR: [Upgrade; 3] = [Upgrade::Collectors, Upgrade::Core, Upgrade::Density];

/// It stays at its default until an action of the second rules is taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Legacy {
    /// Of the present star.
    pub(super) kind: Option<StarKind>,
    /// The tick at which the present star was born.
    pub(super) born: u64,
    /// How many of each kind have been born.
    pub(super) stars: [u16; StarKind::ALL.len()],
    /// The nucleons, in elements past helium, that all supernovae have thrown out.
    pub(super) ejected: u64,
    /// The highest levels of [`STELLAR`] that an earlier star had.
    pub(super) peaks: [u8; STELLAR.len()],
    pub(super) challenge: Option<Challenge>,
    pub(super) beaten: Vec<Challenge>,
    pub(super) claimed: Vec<Achievement>,
    /// How many achievements were claimed for each reward.
    pub(super) rewards: [u8; Reward::ALL.len()],
}

impl Legacy {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self, tick: u64) -> Result<(), BadSetup> {
        let rewards: usize = self.rewards.iter().copied().map(usize::from).sum();
        let is_level = |(upgrade, peak): (&Upgrade, u8)| peak == 0 || upgrade.level(peak).is_some();
        if self.born > tick {
            Err(BadSetup("its times are out of order"))
        } else if !STELLAR.iter().zip(self.peaks).all(is_level) {
            Err(BadSetup("an upgrade has no such level"))
        } else if rewards != self.claimed.len() || repeats(&self.claimed) || repeats(&self.beaten) {
            Err(BadSetup("it has a reward that cannot have been earned"))
        } else {
            Ok(())
        }
    }
}

fn repeats<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().any(|(place, item)| list[..place].contains(item))
}
