//! The round that has been asked for, and is yet to be dealt by its game.

use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Code, Daily, Origin, RoundId};
use geo_vermonter_saves::Saves;

use super::round::Round;
use super::round_game::RoundGame;
use super::round_session::RoundSession;
use super::seeds::{Seeds, random};
use crate::ui::Notices;

#[derive(Clone)]
pub(crate) enum Deal<G: RoundGame> {
    Seed(u64),
    /// From a seed, but bent to what the player needs to learn.
    Practice(u64),
    Daily(Daily),
    /// The setup of an earlier round, or of a flag.
    Given(Origin, G::Setup),
    Shared(Code),
}

#[derive(Resource)]
pub(crate) struct DealRequests<G: RoundGame> {
    next: Option<Deal<G>>,
    seeds: Seeds,
    count: u64,
}

impl<G: RoundGame> DealRequests<G> {
    pub(super) fn new(seeds: Seeds) -> Self {
        Self { next: None, seeds, count: 0 }
    }

    pub(crate) fn next(&self) -> Option<&Deal<G>> {
        self.next.as_ref()
    }

    /// How many have been placed, which tells a slow dealer whether its request still stands.
    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// It is known early, so that a game can prepare its round.
    pub(crate) fn coming_seed(&self) -> u64 {
        self.seeds.coming()
    }

    pub(crate) fn place(&mut self, deal: Deal<G>) {
        self.next = Some(deal);
        self.count += 1;
    }

    pub(crate) fn cancel(&mut self) {
        self.next = None;
    }

    /// Begins the round that was asked for, or says why it cannot be. Any other under way waits.
    /// Returns whether it began.
    pub(crate) fn fill(
        &mut self,
        (setup, generator): (Result<G::Setup, String>, u32),
        session: &mut RoundSession<G>,
        saves: &mut Saves,
        notices: &Notices,
    ) -> bool {
        let Some(deal) = self.next.take() else { return false };
        let origin = match deal {
            Deal::Seed(_) => self.seeds.spend(generator),
            Deal::Practice(_) => {
                self.seeds.spend(generator);
                Origin::Practice
            }
            Deal::Daily(Daily { day, .. }) if day == clock::today() => Origin::Daily { day },
            Deal::Daily(Daily { day, .. }) => Origin::DailyPractice { day },
            Deal::Given(origin, _) => origin,
            Deal::Shared(_) => Origin::Shared,
        };
        let code = if let Deal::Shared(code) = &deal { Some(code) } else { None };
        let begun = setup.and_then(|setup| {
            let stamp = (RoundId(random()), clock::unix_millis());
            saves.begin_round(stamp, origin, setup, code).map_err(|cause| cause.to_string())
        });
        match begun {
            Ok(round) => {
                *session = RoundSession { round: Some(Round::open(round, saves)), ..default() };
                notices.change_scene();
                true
            }
            Err(cause) => {
                notices.unplayable(cause);
                false
            }
        }
    }
}
