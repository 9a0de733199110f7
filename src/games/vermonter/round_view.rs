//! The round on show, and what is passing over it.

use geo_vermonter_rules::vermonter::Leg;
use geo_vermonter_rules::{Game, Outcome};
use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::Vermonter;

use crate::session::{RoundGame, RoundSession};
use crate::ui::Waker;

const FLASH_LENGTH: Duration = Duration::from_secs(4);
const LOOK_LENGTH: Duration = Duration::from_secs(6);

impl RoundGame for Vermonter {}

impl RoundSession<Vermonter> {
    /// The round, while the player stands on one of its spots.
    pub(super) fn playing(&self) -> Option<&Vermonter> {
        self.game().filter(|game| self.replay.is_none() && !game.leg().is_over())
    }

    pub(super) fn between_tour_rounds(&self) -> bool {
        self.under_way().is_some_and(|round| round.game().leg().is_over())
    }
}

/// What lies over a round until its next action.
#[derive(Resource, Default)]
pub(super) struct Overlays {
    pub guessing: bool,
    /// A passing message, and when it goes.
    flash: Option<(String, Duration)>,
    /// When the look from higher up ends.
    look: Option<Duration>,
}

impl Overlays {
    pub(super) fn flash(&self) -> Option<&str> {
        let (text, until) = self.flash.as_ref()?;
        (clock::since_launch() < *until).then_some(text)
    }

    pub(super) fn is_looking(&self) -> bool {
        self.look.is_some_and(|until| clock::since_launch() < until)
    }

    pub(super) fn begin_flash(&mut self, text: String, waker: &Waker) {
        self.flash = Some((text, clock::since_launch() + FLASH_LENGTH));
        waker.wake_after(FLASH_LENGTH);
    }

    pub(super) fn begin_look(&mut self, waker: &Waker) {
        self.look = Some(clock::since_launch() + LOOK_LENGTH);
        waker.wake_after(LOOK_LENGTH);
    }
}

/// All that a screen reads of the round.
#[derive(SystemParam)]
pub(super) struct RoundView<'w> {
    session: Res<'w, RoundSession<Vermonter>>,
    pub overlays: Res<'w, Overlays>,
}

impl Deref for RoundView<'_> {
    type Target = RoundSession<Vermonter>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

/// A run condition: the map shows a spot from close up, in play or in a replay.
pub(super) fn on_the_ground(shown: RoundView) -> bool {
    shown.game().is_some_and(|game| !game.leg().is_over())
}

/// The round of a tour that is on show; or, once the tour is over, all five.
pub(super) fn legs_revealed(game: &Vermonter) -> &[Leg] {
    let is_over = game.standing().outcome != Outcome::UnderWay;
    if is_over { game.legs() } else { std::slice::from_ref(game.leg()) }
}
