//! A round's line in a list, and the rules' list of every game.

use serde::{Deserialize, Serialize};

use crate::city::City;
use crate::elements::Elementary;
use crate::endless::{Endless, Save};
use crate::maze::{LIT_MODE, Maze};
use crate::vermonter::Vermonter;
use crate::words::Words;
use crate::{Game, Origin, Record, RoundId, Standing, Unreadable};

/// What lists and statistics need of a round of any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The round's id.
    pub id: RoundId,
    /// Its [`Game::ID`].
    pub game: String,
    /// Its [`Game::mode`].
    pub mode: String,
    /// Where its setup came from.
    pub origin: Origin,
    /// Its [`Game::puzzle`].
    pub puzzle: u32,
    /// Milliseconds after the Unix epoch.
    pub began: i64,
    /// How it stands.
    pub standing: Standing,
    /// Its [`Game::title`].
    pub title: String,
    pub(crate) facts: serde_json::Value,
}

/// A later format may not name its game as this one does.
fn game_of(json: &str) -> Result<String, Unreadable> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
        game: Option<String>,
    }
    match serde_json::from_str(json)? {
        Heading { game: Some(game), .. } => Ok(game),
        Heading { format: 2.., .. } => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged("it names no game".to_owned())),
    }
}

impl Summary {
    /// The id of every game.
    pub const GAMES: &[&str] = &[Vermonter::ID, Words::ID, Maze::ID, Elementary::ID, City::ID];
    /// Those of them that never end, and have a [`Save`] in place of records.
    pub const ENDLESS: &[&str] = &[Elementary::ID, City::ID];

    /// Checks the stored record of any game, and sums it up.
    pub fn of_json(json: &str) -> Result<Self, Unreadable> {
        match game_of(json)?.as_str() {
            Vermonter::ID => Ok(Record::<Vermonter>::from_json(json)?.summary()),
            Words::ID => Ok(Record::<Words>::from_json(json)?.summary()),
            Maze::ID => Ok(Record::<Maze>::from_json(json)?.summary()),
            _ => Err(Unreadable::Newer),
        }
    }

    /// Opens the stored save of any endless game, and sums it up.
    pub fn of_save(json: &str) -> Result<Self, Unreadable> {
        match game_of(json)?.as_str() {
            Elementary::ID => Ok(Save::<Elementary>::from_json(json)?.summary()),
            City::ID => Ok(Save::<City>::from_json(json)?.summary()),
            _ => Err(Unreadable::Newer),
        }
    }

    /// Whether the player had neither seen the round before, nor had it shown to them.
    pub fn is_ranked(&self) -> bool {
        self.origin.is_ranked() && !(self.game == Maze::ID && self.mode == LIT_MODE)
    }

    /// Its [`Game::facts`], if it is a round of `G`.
    pub fn facts<G: Game>(&self) -> Option<G::Facts> {
        (self.game == G::ID).then(|| G::Facts::deserialize(&self.facts).ok())?
    }
}
