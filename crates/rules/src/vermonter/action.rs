//! What the player can do, and what comes of it.

use std::fmt;

use geo_vermonter_atlas::Position;
use serde::{Deserialize, Serialize};

use super::answer::Answer;

/// A way to walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// Help that can be bought, in a round with clues on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clue {
    /// A few seconds' look from higher up.
    Look,
    /// Which third of the map the start is in.
    Third,
}

impl Clue {
    /// In points.
    pub fn cost(self) -> i64 {
        match self {
            Self::Look => 10,
            Self::Third => 15,
        }
    }
}

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Walks one step.
    Step(Direction),
    /// Goes back to the start, for free.
    Return,
    /// Says where the starting spot is.
    Guess(Answer),
    /// Ends this spot with no points.
    GiveUp,
    /// Buys a clue.
    Buy(Clue),
    /// Goes on to a tour's next spot.
    Next,
    /// Looks from this rung of the ladder, and buys it if it is the next.
    Zoom(u8),
    /// Says where the starting spot is, in a pin round.
    Pin(Position),
    /// Ends this spot with no points, once its time has run out.
    TimeUp,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Step(Direction::North) => "Stepped north",
            Self::Step(Direction::East) => "Stepped east",
            Self::Step(Direction::South) => "Stepped south",
            Self::Step(Direction::West) => "Stepped west",
            Self::Return => "Returned to the start",
            Self::Guess(answer) => return write!(f, "Guessed {answer}"),
            Self::GiveUp => "Gave up",
            Self::Buy(Clue::Look) => "Looked from higher up",
            Self::Buy(Clue::Third) => "Asked which third",
            Self::Next => "Began the next round",
            Self::Zoom(rung) => return write!(f, "Went to view {}", u16::from(*rung) + 1),
            Self::Pin(_) => "Dropped a pin",
            Self::TimeUp => "Ran out of time",
        })
    }
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The player stands, or looks from, somewhere else.
    Moved,
    /// The guess was wrong, and play goes on.
    Wrong(Answer),
    /// The clue is the player's.
    Bought(Clue),
    /// This spot is over.
    Ended,
    /// The player is on a new spot.
    Dropped,
}

/// Why an action cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// Nothing follows the end.
    #[error("The round is over.")]
    Over,
    /// A tour's next spot must wait for this one.
    #[error("The round is not over yet.")]
    NotOver,
    /// There is nowhere to return from.
    #[error("You are at the start already.")]
    AtStart,
    /// A wrong answer costs points only once.
    #[error("You have already ruled out {0}.")]
    RuledOut(Answer),
    /// A town for a county, say.
    #[error("That is not the kind of place that this round asks for.")]
    WrongKind,
    /// Clues are off, or this one would tell nothing new.
    #[error("That clue is not on offer.")]
    NoSuchClue,
    /// Paying would end the round.
    #[error("You have too few points for that clue.")]
    TooDear,
    /// It was chosen so.
    #[error("There is no walking in this round.")]
    NoMoving,
    /// A pin round's walk has a radius, which grows with each rung.
    #[error("That is as far as you can walk, unless you zoom out.")]
    TooFar,
    /// Rungs are bought one at a time.
    #[error("That view is not on offer.")]
    NoSuchRung,
    /// There is a limit even to what is free.
    #[error("You have looked around 400 times. It is time to guess.")]
    Enough,
    /// The spot's time limit has passed.
    #[error("The time is up.")]
    Late,
}
