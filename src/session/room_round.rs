//! What a game needs to know of a room, and what a room asks of a game. With no room it is empty.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use geo_vermonter_atlas::Position;
use geo_vermonter_rules::{Code, Millis};
use serde::{Deserialize, Serialize};

#[derive(Resource, Default)]
pub(crate) struct RoomRound {
    /// The round that is being counted down to, so that it can be prepared.
    pub coming: Option<Code>,
    /// On the server's clock, while a round with a limit is open.
    pub time_left: Option<Millis>,
    pub is_paused: bool,
    /// Everyone's, each with its player's name, during a reveal.
    pub pins: Vec<(String, Position)>,
    /// The host's own map, until the game has taken it.
    pub map: Option<serde_json::Value>,
    /// Set by a game that leaves part of the window for the room's standings, in a reveal and for
    /// a host who only watches.
    pub dock: Option<Rect>,
}

/// What a host has chosen to play. It is kept, for a rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomContent {
    pub game: String,
    /// Among the game's `room_kinds`.
    pub kind: usize,
    pub rounds: u8,
    pub on_chart: bool,
    /// As `MapInUse` has it.
    pub map: String,
    /// The key of a lesson, which then settles the rest.
    pub lesson: Option<String>,
}

/// A room's rounds, as its game has dealt them.
pub(crate) struct DealtRoom {
    pub title: String,
    pub rounds: Vec<Code>,
    /// The time for each, where that is not the host's to choose.
    pub seconds: Option<u16>,
    pub map: Option<serde_json::Value>,
}

/// The room asks, and the game that is named answers.
#[derive(Resource, Default)]
pub(crate) struct RoomDealing {
    pub asked: Option<RoomContent>,
    pub dealt: Option<Result<DealtRoom, String>>,
    /// A lesson's key and title, which its teacher has brought to the page that opens a room.
    pub lesson: Option<(String, String)>,
}
