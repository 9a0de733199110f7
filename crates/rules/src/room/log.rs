//! What is stored of a room: its settings, and then its events.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format::RoomFormat;
use super::guess::Guess;
use crate::Unreadable;

/// Raised whenever the same log would give another room.
const VERSION: u32 = 1;

/// What a room is opened with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What the host called it.
    pub title: String,
    /// The game's id.
    pub game: String,
    /// How it is played.
    pub format: RoomFormat,
    /// For each round.
    pub seconds: u16,
    /// Those of its first game.
    pub rounds: Vec<Round>,
    /// Whether the server keeps a map for it.
    pub has_map: bool,
    /// When it was opened.
    pub opened: i64,
}

/// One round of a room, from [`deal`](super::deal).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Its share code.
    pub code: String,
    /// For the report.
    pub answer: String,
    /// The most that it can earn, if there is such a figure.
    pub most: Option<i64>,
}

/// A play as it was scored, so that later changes to a game's data cannot alter a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// What the reveal shows.
    pub guess: Guess,
    /// Where the answer is a name: whether it came with no wrong one before it.
    pub right_first_time: Option<bool>,
    /// The wrong place that the answer was taken for.
    pub taken_for: Option<String>,
    /// If not, a longer play may replace it.
    pub is_finished: bool,
    /// How many actions it has.
    pub actions: u32,
    /// Of those actions.
    pub checksum: u32,
}

/// Something that happened in a room, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// On the server's clock.
    pub at: i64,
    /// What it was.
    pub change: Change,
}

/// What can happen in a room. A `player` is their number in order of joining, from 0, and a `key`
/// is the same for two names that are too alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the fields are described above")]
pub enum Change {
    /// A player came in.
    Joined { name: String, key: String },
    /// A player went, by their own choice.
    Left { player: u32 },
    /// A player sent a play of the round that is open to them.
    Played { player: u32, play: Play },
    /// At their own pace, a player left their reveal.
    MovedOn { player: u32 },
    /// The host left the lobby.
    Started,
    /// The host ended a count-down, a round or a reveal.
    Skipped,
    /// The host stopped the clock.
    Paused,
    /// The host started it again.
    Resumed,
    /// The host put off the deadline.
    TimeAdded { seconds: u16 },
    /// The host changed a player's name.
    Renamed { player: u32, name: String, key: String },
    /// The host put a player out.
    Removed { player: u32 },
    /// The host locked or unlocked the room.
    Locked { locked: bool },
    /// The host hid or showed the standings.
    StandingsHidden { hidden: bool },
    /// The host began another game.
    Rematch { rounds: Vec<Round> },
    /// No server was running the room `since` then, so its clock stood still.
    Outage { since: i64 },
}

impl Settings {
    /// The first line of a stored log.
    pub fn to_json(&self) -> String {
        write(self)
    }

    /// Undoes [`Self::to_json`].
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        read(json)
    }
}

impl Event {
    /// A later line of a stored log.
    pub fn to_json(&self) -> String {
        write(self)
    }

    /// Undoes [`Self::to_json`].
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        read(json)
    }
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

fn write(contents: &impl Serialize) -> String {
    serde_json::to_string(&Line { version: VERSION, contents }).expect("it is plain data")
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Heading {
        version: u32,
    }
    if serde_json::from_str::<Heading>(json)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    Ok(serde_json::from_str(json)?)
}
