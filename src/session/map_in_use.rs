//! For a game with many maps: the one whose scores and daily the shared pages show.

use bevy::prelude::*;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct MapInUse {
    pub game: &'static str,
    /// As the game's modes have it before their colon: empty for its usual map.
    pub id: String,
    pub name: String,
    /// The tabs of High Scores that it has.
    pub boards: &'static [usize],
}

impl MapInUse {
    pub(crate) fn of(&self, game: &str) -> Option<&Self> {
        (self.game == game).then_some(self)
    }
}
