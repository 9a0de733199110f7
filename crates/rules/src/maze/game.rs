//! The maze as a [`Game`]: how a round is named, ranked and shared.

use serde::{Deserialize, Serialize};

use super::options::LIT_MODE;
use super::{Action, DAILY_MODE, Effect, Ending, Maze, Options, Refused, Setup, packing};
use crate::{BadSetup, Game, Millis, Outcome, Standing, Unpacked};

/// What statistics need of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// What was asked for.
    pub options: Options,
    /// The turns of the winning route.
    pub route_turns: u32,
    /// How it ended.
    pub ending: Option<Ending>,
}

impl Game for Maze {
    const ID: &'static str = "maze";
    const TAG: u8 = 3;
    const RULES: u32 = 1;
    const USUAL_MODE: &'static str = "size-50";
    const UNRANKED_MODES: &'static [(&'static str, &'static str)] =
        &[(LIT_MODE, "The lights were on.")];
    const FILES: &'static [&'static str] = &[
        "assets/maze/tiles.png",
        "assets/maze/splash.jpg",
        "assets/maze/caught.jpg",
        "assets/maze/escaped.jpg",
    ];

    type Setup = Setup;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Facts = Facts;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        Self::new(setup)
    }

    fn apply(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        self.act(at, action)
    }

    fn mode(&self) -> String {
        match (self.was_lit(), self.daily) {
            (true, _) => LIT_MODE.to_owned(),
            (false, true) => DAILY_MODE.to_owned(),
            (false, false) => self.options().mode(),
        }
    }

    fn standing(&self) -> Standing {
        let (outcome, score) = match self.ending() {
            None => (Outcome::UnderWay, 0),
            Some(Ending::Escaped) => (Outcome::Won, 100 * self.route_turns() / self.turns()),
            Some(_) => (Outcome::Lost, 0),
        };
        Standing::new(outcome, score.into(), self.turns(), self.time)
    }

    fn title(&self) -> String {
        let ending = match self.ending() {
            None => "under way",
            Some(Ending::Escaped) => "escaped",
            Some(Ending::Caught) => "caught",
            Some(Ending::GaveUp) => "given up",
            Some(Ending::OutOfTurns) => "out of turns",
        };
        format!("{}: {ending}", self.options().label())
    }

    fn facts(&self) -> Facts {
        Facts { options: self.options(), route_turns: self.route_turns(), ending: self.ending() }
    }

    fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
        packing::pack(setup, actions)
    }

    fn unpack(bytes: &[u8]) -> Option<Unpacked<Self>> {
        packing::unpack(bytes, packing::dealer(bytes)?.finish())
    }

    fn unpack_dealt(bytes: &[u8], dealt: &Setup) -> Option<Unpacked<Self>> {
        packing::unpack(bytes, dealt.clone())
    }
}
