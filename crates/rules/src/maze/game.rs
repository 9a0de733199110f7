//! The maze as a [`Game`]: how a round is named, ranked and shared.

use serde::{Deserialize, Serialize};

use super::options::LIT_MODE;
use super::{Action, Effect, Ending, FLOORS, Maze, Options, Refused, Setup, packing};
use super::{DAILY_MODE, DESCENT_DAILY_MODE, DESCENT_MODE};
use crate::game::checksum;
use crate::{BadSetup, Game, Millis, Outcome, Standing, Unpacked};

/// What statistics need of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// What was asked for, or `None` for the Descent.
    pub options: Option<Options>,
    /// The turns of the winning route, on the floor where the round ended.
    pub route_turns: u32,
    /// How it ended.
    pub ending: Option<Ending>,
}

impl Game for Maze {
    const ID: &'static str = "maze";
    const TAG: u8 = 3;
    const RULES: u32 = 1;
    const NEWEST_FORMAT: u32 = 2;
    const USUAL_MODE: &'static str = "size-50";
    const UNRANKED_MODES: &'static [(&'static str, &'static str)] =
        &[(LIT_MODE, "The lights were on.")];
    const FILES: &'static [&'static str] = &[
        "assets/maze/tiles.png",
        "assets/maze/splash.jpg",
        "assets/maze/caught.jpg",
        "assets/maze/caught-gently.jpg",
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
        match (self.options(), self.daily) {
            _ if self.was_lit() => LIT_MODE.to_owned(),
            (Some(_), true) => DAILY_MODE.to_owned(),
            (Some(options), false) => options.mode(),
            (None, true) => DESCENT_DAILY_MODE.to_owned(),
            (None, false) => DESCENT_MODE.to_owned(),
        }
    }

    fn standing(&self) -> Standing {
        if self.options().is_none() {
            return self.descent_standing();
        }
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
        match self.options() {
            Some(options) => format!("{}: {ending}", options.label()),
            None => format!("The Descent, floor {} of {}: {ending}", self.depth(), FLOORS.len()),
        }
    }

    fn facts(&self) -> Facts {
        Facts { options: self.options(), route_turns: self.route_turns(), ending: self.ending() }
    }

    /// Lists hold the checksums of single mazes, so these keep to the fields of the first format.
    fn puzzle(setup: &Setup) -> u32 {
        let Setup { generator, seed, daily, rows, route, .. } = setup;
        match setup.options {
            Some(options) => checksum(&(generator, seed, options, daily, rows, route)),
            None => checksum(&setup.below),
        }
    }

    fn format(setup: &Setup) -> u32 {
        if setup.options.is_some() { 1 } else { 2 }
    }

    fn daily_series(mode: &str) -> &str {
        if mode == DESCENT_DAILY_MODE { mode } else { "" }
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

impl Maze {
    /// Most runs end in being caught, and only what is won is ranked, so one floor is a win. The
    /// turns on the last floor are left out, or it would pay to be caught early.
    fn descent_standing(&self) -> Standing {
        let (outcome, turns) = match (self.ending(), self.floors_cleared()) {
            (None, _) => (Outcome::UnderWay, self.turns()),
            (Some(_), 0) => (Outcome::Lost, self.turns()),
            (Some(_), _) => (Outcome::Won, self.cleared_in),
        };
        Standing::new(outcome, self.floors_cleared().into(), turns, self.time)
    }
}
