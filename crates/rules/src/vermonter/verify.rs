//! The server's check of a round.

use geo_vermonter_atlas::Atlas;
use geo_vermonter_maps::{built_in, listing};

use super::choices::{Challenge, Choices};
use super::classic_deal::GENERATOR;
use super::round::Vermonter;
use super::setup::Setup;
use crate::Millis;
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};

const NO_SUCH_MAP: &str = "Only a round on one of the server's built-in maps is ranked.";

impl Verify for Vermonter {
    fn can_deal(setup: &Setup) -> Result<(), &'static str> {
        listing(setup.map()).map(|_| ()).ok_or(NO_SUCH_MAP)
    }

    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let (map, surface) = (built_in(setup.map()).ok_or(NO_SUCH_MAP)?, setup.surface);
        same_setup(match (from, setup.challenge) {
            (DealtFrom::Day(day), Challenge::PinDaily) => {
                *setup == Setup::daily_pins(&map, day, surface)
            }
            (DealtFrom::Day(day), _) => *setup == Setup::daily(Atlas::vermont(), day, surface),
            (DealtFrom::Seed { .. }, Challenge::Daily | Challenge::PinDaily) => false,
            (DealtFrom::Seed { seed, generator: GENERATOR }, challenge) => {
                // A record does not say whether village starts were on.
                [false, true].into_iter().any(|villages| {
                    let (clues, pins) = (setup.clues, setup.pin_choices());
                    let choices = Choices { challenge, villages, clues, pins };
                    *setup == Setup::on_map(&map, choices, surface, seed)
                })
            }
            (DealtFrom::Seed { .. }, _) => return Err(OTHER_GENERATOR),
        })
    }

    /// For each spot, about the time that it takes to see it and press anything at all.
    fn least_time(&self) -> Millis {
        Millis(400 * self.legs().len() as u64)
    }
}
