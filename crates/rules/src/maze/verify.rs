//! The server's check of a round.

use super::{GENERATOR, Maze, Setup};
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};

impl Verify for Maze {
    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let dealt = match from {
            DealtFrom::Day(day) => Setup::daily(day),
            DealtFrom::Seed { seed, generator: GENERATOR } => Setup::deal(seed, setup.options()),
            DealtFrom::Seed { .. } => return Err(OTHER_GENERATOR),
        };
        same_setup(dealt == *setup)
    }
}
