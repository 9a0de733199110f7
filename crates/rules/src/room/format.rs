//! The ways to play in a room.

use serde::{Deserialize, Serialize};

/// How a room's rounds are played and scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomFormat {
    /// Everyone plays each round at once, for themselves.
    Together,
    /// Each loses health by how far they fall short of the round's best.
    Duel,
    /// As [`Self::Together`], and each team scores the mean of its players.
    Teams {
        /// From 2 to 6.
        count: u8,
    },
    /// Each plays the rounds when they like, with no clock.
    OwnPace {
        /// How long the room stays open: from 1 to 30.
        days: u8,
    },
}
