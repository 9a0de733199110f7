//! A room as one person may see it at one moment.

use serde::{Deserialize, Serialize};

use super::format::RoomFormat;
use super::guess::Guess;

/// Where a room's game stands. Times are on the server's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomPhase {
    /// Players gather until the host starts.
    Lobby,
    /// The round is known, so that its imagery can be fetched, but takes no plays yet.
    Countdown {
        /// When it opens.
        until: i64,
    },
    /// The round takes plays.
    Open {
        /// Its deadline, or at their own pace when the room closes.
        until: Option<i64>,
    },
    /// The round's guesses are shown.
    Reveal {
        /// When the room moves on by itself, if it will.
        until: Option<i64>,
    },
    /// The game is over.
    Finished,
}

/// From `GET /api/rooms/{number}`, and each message of its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// Six digits.
    pub number: String,
    /// What the host called it.
    pub title: String,
    /// The game's [id](crate::Game::ID).
    pub game: String,
    /// How it is played.
    pub format: RoomFormat,
    /// It never falls. A client drops a view whose `(version, now)` is older than its own.
    pub version: u64,
    /// The server's clock.
    pub now: i64,
    /// From 0; each rematch adds one.
    pub game_number: u32,
    /// From 0.
    pub round: u32,
    /// How many there are.
    pub rounds: u32,
    /// Where the round stands.
    pub phase: RoomPhase,
    /// While it is, `until - now` stays what it was, and plays are still taken.
    pub paused: bool,
    /// Whether newcomers are refused.
    pub locked: bool,
    /// Whether players see only themselves.
    pub hides_standings: bool,
    /// Whether `GET /api/rooms/{number}/map` has one.
    pub has_map: bool,
    /// This round's share code, from its count-down through its reveal.
    pub code: Option<String>,
    /// Whether the asker holds the host's token.
    pub is_host: bool,
    /// The asker; `None` for the host.
    pub you: Option<RoomPlayer>,
    /// In the lobby in order of joining, and later best first. A player gets 40 at most.
    pub players: Vec<RoomPlayer>,
    /// How many are in the room.
    pub player_count: u32,
    /// How many have finished this round, or at their own pace every round.
    pub played_count: u32,
    /// Each team's score: the sum over rounds of the mean of those in it.
    pub teams: Vec<i64>,
    /// In a duel, this round's, in tenths.
    pub multiplier: u32,
}

/// A player, as a [`RoomView`] shows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPlayer {
    /// Their number in this room, for the host's orders.
    pub id: u32,
    /// As plain text.
    pub name: String,
    /// From 1, and ties share one. It is 0 while standings are hidden from the asker.
    pub place: u32,
    /// Of revealed rounds only.
    pub score: i64,
    /// From 0.
    pub team: Option<u8>,
    /// In a duel.
    pub health: Option<i64>,
    /// Whether they have finished this round.
    pub has_played: bool,
    /// How many rounds of this game they have played.
    pub rounds_done: u32,
    /// Of this round, and only in its reveal.
    pub guess: Option<Guess>,
}
