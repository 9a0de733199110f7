//! The tokens by which a player gets back into their rooms.

use geo_vermonter_rules::RoundId;
use serde::{Deserialize, Serialize};

use crate::session::RoomContent;

/// Homework is open for up to 30 days, and a server keeps it for 30 more.
const LIFE_MILLIS: i64 = 60 * 24 * 3_600_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pass {
    /// So that a token goes to no other server.
    pub(super) server: String,
    pub number: String,
    pub title: String,
    pub since: i64,
    /// The host's token, and what they chose to play.
    pub(super) host: Option<(String, RoomContent)>,
    pub(super) player: Option<String>,
    /// The name that the player joined with.
    pub(super) name: String,
    /// The player's record of the latest round, with the number of its game and its own.
    pub(super) record: Option<([u32; 2], RoundId)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Passes {
    pub all: Vec<Pass>,
    /// The number of the room that the player is in.
    pub current: Option<String>,
}

impl Pass {
    /// The id of the map that its host chose, unless a lesson chose it.
    pub(crate) fn map(&self) -> Option<&str> {
        self.host.as_ref().filter(|(_, it)| it.lesson.is_none()).map(|(_, it)| it.map.as_str())
    }

    pub(crate) fn is_host(&self) -> bool {
        self.host.is_some()
    }

    /// The name of a player who is not also the host.
    pub(crate) fn guest(&self) -> Option<&str> {
        (self.player.is_some() && !self.is_host()).then_some(&self.name)
    }

    pub(crate) fn is_held_by(&self, name: &str) -> bool {
        self.guest().is_some_and(|guest| guest.to_lowercase() == name.to_lowercase())
    }

    pub(super) fn is_good_on(&self, server: &str, now: i64) -> bool {
        self.server == server && now - self.since < LIFE_MILLIS
    }
}
