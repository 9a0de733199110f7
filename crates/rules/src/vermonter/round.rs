//! A round or a tour: its spots, played one after another.

use super::{Action, Effect, Leg, LegFacts, Refused, Setup};
use crate::game::checksum;
use crate::{BadSetup, Game, Millis, Outcome, Standing};

/// A round of Geo Vermonter, or a tour of five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vermonter {
    setup: Setup,
    /// Never empty.
    legs: Vec<Leg>,
    time: Millis,
}

impl Vermonter {
    /// The spots and the answers.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The spot being played, or the last that was.
    pub fn leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// Every spot that has been reached, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Whether the action would be allowed now.
    pub fn check(&self, action: Action) -> Result<(), Refused> {
        if action == Action::Next && self.leg().is_over() && self.has_more_spots() {
            return Ok(());
        }
        self.leg().check(&self.setup, action)
    }

    fn has_more_spots(&self) -> bool {
        self.legs.len() < self.setup.spots.len()
    }
}

impl Game for Vermonter {
    const ID: &'static str = "vermonter";
    const TAG: u8 = 1;
    const RULES: u32 = 1;
    const USUAL_MODE: &'static str = "county";

    type Setup = Setup;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Facts = Vec<LegFacts>;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        setup.check()?;
        Ok(Self { setup: setup.clone(), legs: vec![Leg::new(setup.spots[0])], time: Millis(0) })
    }

    fn apply(&mut self, at: Millis, &action: &Action) -> Result<Effect, Refused> {
        self.check(action)?;
        self.time = at;
        let reached = self.legs.len();
        if action == Action::Next {
            self.legs.push(Leg::new(self.setup.spots[reached]));
            return Ok(Effect::Dropped);
        }
        Ok(self.legs[reached - 1].apply(&self.setup, action))
    }

    fn mode(&self) -> String {
        self.setup.challenge.mode(self.setup.clues, self.setup.surface)
    }

    /// A tour is won if any of its spots is.
    fn standing(&self) -> Standing {
        let score = self.legs.iter().map(Leg::score).sum();
        let outcome = match score {
            _ if self.has_more_spots() || !self.leg().is_over() => Outcome::UnderWay,
            0 => Outcome::Lost,
            _ => Outcome::Won,
        };
        let moves = self.legs.iter().map(|leg| leg.steps().len() as u32).sum();
        Standing::new(outcome, score, moves, self.time)
    }

    fn title(&self) -> String {
        match &self.setup.spots[..] {
            [spot] => spot.answer.to_string(),
            spots => spots.iter().map(|spot| spot.answer.name()).collect::<Vec<_>>().join(", "),
        }
    }

    fn puzzle(setup: &Setup) -> u32 {
        checksum(&setup.spots)
    }

    fn facts(&self) -> Vec<LegFacts> {
        self.legs.iter().map(LegFacts::from).collect()
    }
}
