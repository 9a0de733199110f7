//! Playing one spot: walking, guessing and scoring.

use geo_vermonter_atlas::{Position, Third};
use geo_vermonter_maps::Map;

use super::action::{Action, Clue, Effect, Refused};
use super::answer::Answer;
use super::choices::Challenge;
use super::miss::Miss;
use super::pin::{self, RUNG_SCORES};
use super::setup::{Setup, Spot};
use super::terms::MAX_NAME_CHARS;
use crate::Outcome;

/// Free actions must end somewhere, since a record has a size.
const MAX_FREE_ACTIONS: u16 = 400;

/// How the play on a spot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With the right name.
    Named,
    /// With a pin, here.
    Pinned(Position),
    /// With the wrong name that ends a streak.
    Missed,
    /// By the player's choice.
    GaveUp,
    /// With no points left.
    OutOfPoints,
    /// At the time limit, with no answer.
    OutOfTime,
}

/// The play on one spot: a whole round, or a part of a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    spot: Spot,
    position: Position,
    steps: Vec<[Position; 2]>,
    wrong_guesses: Vec<Answer>,
    knows_third: bool,
    rung: u8,
    bought: u8,
    free_actions: u16,
    score: i64,
    ending: Option<Ending>,
}

impl Leg {
    /// The score before any action, where the answer is a name.
    pub const FULL_SCORE: i64 = 100;
    /// What a step then costs.
    pub const STEP_COST: i64 = 1;
    /// What a wrong guess costs.
    pub const WRONG_GUESS_COST: i64 = 10;

    pub(super) fn new(setup: &Setup, index: usize) -> Self {
        let spot = setup.spots[index].clone();
        Self {
            position: spot.position,
            spot,
            steps: Vec::new(),
            wrong_guesses: Vec::new(),
            knows_third: false,
            rung: 0,
            bought: 0,
            free_actions: 0,
            score: if setup.challenge.is_pinned() { RUNG_SCORES[0] } else { Self::FULL_SCORE },
            ending: None,
        }
    }

    /// The start and its answer.
    pub fn spot(&self) -> &Spot {
        &self.spot
    }

    /// Where the player stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Where each step began and ended, in order. A return is no step.
    pub fn steps(&self) -> &[[Position; 2]] {
        &self.steps
    }

    /// The places ruled out, in order.
    pub fn wrong_guesses(&self) -> &[Answer] {
        &self.wrong_guesses
    }

    /// How far off each wrong guess was, on the round's map.
    pub fn misses(&self, map: &Map) -> Vec<Miss> {
        let miss = |guess| Miss::of(guess, self.spot.position, map);
        self.wrong_guesses.iter().filter_map(miss).collect()
    }

    /// The start's third of the map, once that clue is bought.
    pub fn known_third(&self) -> Option<Third> {
        self.knows_third.then_some(self.spot.third)
    }

    /// The rung of the ladder that the player looks from; 0 is the closest.
    pub fn rung(&self) -> u8 {
        self.rung
    }

    /// The widest rung that is open.
    pub fn bought(&self) -> u8 {
        self.bought
    }

    /// What the next rung would take off the most that the round can earn, if there is one.
    pub fn price_of_next_rung(&self) -> Option<i64> {
        let bought = usize::from(self.bought);
        Some(RUNG_SCORES[bought] - RUNG_SCORES.get(bought + 1)?)
    }

    /// Where the pin was dropped, and how many metres that is from the start.
    pub fn pin(&self) -> Option<(Position, u32)> {
        let Ending::Pinned(pin) = self.ending? else { return None };
        Some((pin, pin.great_circle_to(self.spot.position)))
    }

    /// What it has earned; until it is over, the most that it still can.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Any pin counts as won.
    pub fn outcome(&self) -> Outcome {
        match self.ending {
            None => Outcome::UnderWay,
            Some(Ending::Named | Ending::Pinned(_)) => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn check(&self, setup: &Setup, action: &Action) -> Result<(), Refused> {
        let third_tells_nothing = self.knows_third || setup.challenge == Challenge::Burlington;
        let is_pinned = setup.challenge.is_pinned();
        let is_too_far = |&direction| {
            let to = setup.step(self.position, direction, self.rung);
            !setup.is_in_reach(self.spot.position, to, self.bought)
        };
        Err(match action {
            _ if self.is_over() => Refused::Over,
            Action::Next => Refused::NotOver,
            Action::Step(_) if !setup.allows_moving() => Refused::NoMoving,
            Action::Step(direction) if is_pinned && is_too_far(direction) => Refused::TooFar,
            Action::Return if self.position == self.spot.position => Refused::AtStart,
            Action::Pin(_) if !is_pinned => Refused::WrongKind,
            Action::Guess(guess) if is_pinned || !guess.is_same_kind(&self.spot.answer) => {
                Refused::WrongKind
            }
            Action::Guess(guess) if guess.name().chars().count() > MAX_NAME_CHARS => {
                Refused::WrongKind
            }
            Action::Guess(guess) if self.wrong_guesses.contains(guess) => {
                Refused::RuledOut(guess.clone())
            }
            Action::Buy(_) if is_pinned || !setup.clues => Refused::NoSuchClue,
            Action::Buy(Clue::Third) if third_tells_nothing => Refused::NoSuchClue,
            Action::Buy(clue) if clue.cost() >= self.score => Refused::TooDear,
            &Action::Zoom(rung) if !is_pinned || !self.can_go_to(rung) => Refused::NoSuchRung,
            _ if is_pinned && self.is_free(action) && self.free_actions == MAX_FREE_ACTIONS => {
                Refused::Enough
            }
            _ => return Ok(()),
        })
    }

    /// Takes an action that has passed [`Self::check`].
    pub(super) fn apply(&mut self, setup: &Setup, action: &Action) -> Effect {
        let is_pinned = setup.challenge.is_pinned();
        self.free_actions += u16::from(is_pinned && self.is_free(action));
        match action {
            &Action::Step(direction) => {
                let (from, to) = (self.position, setup.step(self.position, direction, self.rung));
                // A step there and back may be off by the rounding of each.
                let is_back = to.great_circle_to(self.spot.position) <= 1;
                self.position = if is_back { self.spot.position } else { to };
                self.steps.push([from, self.position]);
                self.pay(if is_pinned { 0 } else { Self::STEP_COST }, Effect::Moved)
            }
            Action::Return | Action::Next => {
                self.position = self.spot.position;
                Effect::Moved
            }
            Action::Guess(guess) if *guess == self.spot.answer => {
                self.end(Ending::Named, self.score)
            }
            Action::Guess(guess) => {
                self.wrong_guesses.push(guess.clone());
                match setup.challenge {
                    Challenge::Streak => self.end(Ending::Missed, 0),
                    _ => self.pay(Self::WRONG_GUESS_COST, Effect::Wrong(guess.clone())),
                }
            }
            Action::GiveUp => self.end(Ending::GaveUp, 0),
            Action::TimeUp => self.end(Ending::OutOfTime, 0),
            &Action::Buy(clue) => {
                self.knows_third |= clue == Clue::Third;
                self.pay(clue.cost(), Effect::Bought(clue))
            }
            &Action::Zoom(rung) => {
                (self.rung, self.bought) = (rung, self.bought.max(rung));
                self.score = RUNG_SCORES[usize::from(self.bought)];
                Effect::Moved
            }
            &Action::Pin(pin) => {
                let diagonal = setup.terms.as_ref().map_or(1, |terms| terms.diagonal);
                let metres = pin.great_circle_to(self.spot.position);
                self.end(Ending::Pinned(pin), pin::score(metres, diagonal, self.bought))
            }
        }
    }

    fn can_go_to(&self, rung: u8) -> bool {
        rung != self.rung && rung <= self.bought + 1 && usize::from(rung) < RUNG_SCORES.len()
    }

    fn is_free(&self, action: &Action) -> bool {
        match *action {
            Action::Zoom(rung) => rung <= self.bought,
            _ => matches!(action, Action::Step(_) | Action::Return),
        }
    }

    fn pay(&mut self, cost: i64, effect: Effect) -> Effect {
        self.score -= cost;
        if self.score <= 0 { self.end(Ending::OutOfPoints, 0) } else { effect }
    }

    fn end(&mut self, ending: Ending, score: i64) -> Effect {
        (self.ending, self.score) = (Some(ending), score);
        Effect::Ended
    }
}
