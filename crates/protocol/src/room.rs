//! What is sent to a room. What it answers with is defined beside its rules.

use std::fmt;

use geo_vermonter_rules::room::RoomFormat;
use serde::{Deserialize, Serialize};

/// The largest body of `POST /api/rooms`, which may carry a map.
pub const MAX_ROOM_BYTES: usize = 5_000_000;

/// For `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    /// 100 characters at most.
    pub title: String,
    /// How it is played.
    pub format: RoomFormat,
    /// For each round, from 10 to 600. Unused at their own pace.
    pub seconds: u16,
    /// From 1 to 30 share codes of one game, each with one spot or board.
    pub rounds: Vec<String>,
    /// The host's own map as a `StoredMap`, which the server keeps and gives back.
    pub map: Option<serde_json::Value>,
}

/// What lets the host, or one player, into a room.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPass {
    /// Six digits.
    pub number: String,
    /// Sent as `Authorization: Bearer <token>`.
    pub token: String,
}

/// Without the token, so that it cannot end up in a log.
impl fmt::Debug for RoomPass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RoomPass").field("number", &self.number).finish_non_exhaustive()
    }
}

/// For `POST /api/rooms/{number}/players`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRoom {
    /// What the others will see.
    pub name: String,
}

/// For `POST /api/rooms/{number}/plays`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPlay {
    /// As the view gave it.
    pub game_number: u32,
    /// As the view gave it.
    pub round: u32,
    /// The share code of the player's record.
    pub code: String,
}

/// For `POST /api/rooms/{number}/orders`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HostOrder {
    /// Leaves the lobby.
    Start,
    /// Skips a count-down, ends an open round now, or leaves a reveal.
    Next,
    /// Stops the clock.
    Pause,
    /// Starts it again.
    Resume,
    /// Lengthens the count-down, round or reveal that is under way.
    AddTime {
        /// From 1 to 600.
        seconds: u16,
    },
    /// Gives a player another name.
    Rename {
        /// Their id.
        player: u32,
        /// The new one.
        name: String,
    },
    /// Puts a player out of the room and its report.
    Remove {
        /// Their id.
        player: u32,
    },
    /// Refuses newcomers, or takes them again.
    Lock {
        /// Whether to refuse them.
        locked: bool,
    },
    /// Lets players see only themselves, or everyone again.
    HideStandings {
        /// Whether to hide the others.
        hidden: bool,
    },
    /// Begins another game with the same players, straight into the count-down.
    Rematch {
        /// As in [`NewRoom::rounds`].
        rounds: Vec<String>,
    },
}
