//! A round's line in a list.

use serde::{Deserialize, Serialize};

use crate::{Game, Origin, RoundId, Standing};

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

impl Summary {
    /// Its [`Game::facts`], if it is a round of `G`.
    pub fn facts<G: Game>(&self) -> Option<G::Facts> {
        (self.game == G::ID).then(|| G::Facts::deserialize(&self.facts).ok())?
    }
}
