//! The server's check of a round.

use super::{Dealer, GENERATOR, Maze, Setup};
use crate::room::RoomGame;
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};
use crate::{Game, Millis};

/// A maze is not played in rooms.
impl RoomGame for Maze {}

impl Verify for Maze {
    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let dealer = match from {
            DealtFrom::Day(day) if setup.options.is_none() => Dealer::daily_descent(day),
            DealtFrom::Day(day) => Dealer::daily(day),
            DealtFrom::Seed { seed, generator: GENERATOR } => {
                Dealer::of(seed, setup.options, false)
            }
            DealtFrom::Seed { .. } => return Err(OTHER_GENERATOR),
        };
        same_setup(dealer.finish() == *setup)
    }

    /// A held key repeats about 30 times a second; this allows 100 turns.
    fn least_time(&self) -> Millis {
        Millis(10 * u64::from(self.standing().moves))
    }
}
