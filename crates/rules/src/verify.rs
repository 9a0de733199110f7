//! What the server checks of a round, beyond playing its actions through.

use crate::room::RoomGame;
use crate::{Day, Millis};

pub(crate) const OTHER_GENERATOR: &str = "This round was dealt by a newer version of the game.";

/// Where a record says that its setup came from.
#[derive(Clone, Copy, Debug)]
pub enum DealtFrom {
    /// A random seed.
    Seed {
        /// What the generator was given.
        seed: u64,
        /// The generator's version.
        generator: u32,
    },
    /// The round that everyone has on this day.
    Day(Day),
}

/// How a game's setup is dealt again. Each error is a sentence for the player.
///
/// Only the server calls these, so they may use data that a browser has to fetch.
pub trait Verify: RoomGame {
    /// Fails if the server lacks what dealing needs. The round is then stored, unranked.
    fn can_deal(_setup: &Self::Setup) -> Result<(), &'static str> {
        Ok(())
    }

    /// Fails if this round, played from `setup`, is forged.
    fn verify(&self, setup: &Self::Setup, from: DealtFrom) -> Result<(), &'static str>;

    /// A time in which no person could have played this round. A quicker win is not ranked.
    fn least_time(&self) -> Millis;
}

pub(crate) fn same_setup(is_same: bool) -> Result<(), &'static str> {
    is_same.then_some(()).ok_or("This round's setup is not the one that its seed or date gives.")
}
