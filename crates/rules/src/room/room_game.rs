//! What a game gives a room, which knows no game by name.

use super::guess::Guess;
use crate::Game;

const NOT_IN_ROOMS: &str = "This game cannot be played in a room.";

/// What a room needs to know of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// For the report.
    pub answer: String,
    /// The most that it can earn, if there is such a figure.
    pub most: Option<i64>,
}

/// What a room needs to know of a play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    /// What the reveal shows.
    pub guess: Guess,
    /// Where the answer is a name: whether it came with no wrong one before it.
    pub right_first_time: Option<bool>,
    /// The wrong place that the answer was taken for.
    pub taken_for: Option<String>,
}

/// How a game is played in a room. By default it is not. Each error is a sentence for the player.
///
/// Only the server calls these, so they may use data that a browser has to fetch.
pub trait RoomGame: Game {
    /// Whether a play that is still under way counts when time is up.
    const COUNTS_UNFINISHED: bool = false;

    /// Fails if the setup cannot be one round of a room.
    fn question(_setup: &Self::Setup) -> Result<Question, &'static str> {
        Err(NOT_IN_ROOMS)
    }

    /// Whether this is a play of the round that was `dealt`.
    fn is_play_of(&self, _dealt: &Self::Setup) -> bool {
        false
    }

    /// Fails if the play is forged.
    fn mark(&self) -> Result<Marking, &'static str> {
        Err(NOT_IN_ROOMS)
    }
}
