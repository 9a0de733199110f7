//! The server's check of a round.

use geo_vermonter_atlas::Atlas;

use super::{Challenge, Choices, GENERATOR, Setup, Vermonter};
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};

impl Verify for Vermonter {
    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let atlas = Atlas::vermont();
        same_setup(match from {
            DealtFrom::Day(day) => *setup == Setup::daily(atlas, day, setup.surface),
            DealtFrom::Seed { seed, generator: GENERATOR } => {
                // A record does not say whether village starts were on.
                let is_dealt = |villages| {
                    let mut choices = Choices::from(setup.challenge);
                    (choices.villages, choices.clues) = (villages, setup.clues);
                    *setup == Setup::deal(atlas, choices, setup.surface, seed)
                };
                setup.challenge != Challenge::Daily && (is_dealt(false) || is_dealt(true))
            }
            DealtFrom::Seed { .. } => return Err(OTHER_GENERATOR),
        })
    }
}
