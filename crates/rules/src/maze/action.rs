//! What the player can do, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Item};

/// The turn that ends a round, so that every round fits a share code and a record.
pub const MAX_TURNS: u32 = 15_000;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// One turn: a step.
    Step(Direction),
    /// One turn: stand still.
    Wait,
    /// Shows the whole maze, and makes the round unranked for good. It takes no turn.
    LightsOn,
    /// Brings back the dark. It takes no turn.
    LightsOff,
    /// Ends the round.
    GiveUp,
    /// One turn: throw a stone.
    Throw(Direction),
    /// One turn: bar a door that is beside the player.
    BarDoor,
    /// One turn: light a flare.
    LightFlare,
    /// One turn: read a scrap of map.
    ReadMap,
}

impl Action {
    /// The turn that a letter of a route stands for: `N`, `E`, `S`, `W`, or `.` for a wait.
    pub fn from_letter(letter: char) -> Option<Self> {
        move_of(letter).map(action_of)
    }
}

pub(super) const MOVES: [Move; 5] = {
    let [north, east, south, west] = Direction::ALL;
    [Some(north), Some(east), Some(south), Some(west), None]
};

pub(super) fn action_of(step: Move) -> Action {
    step.map_or(Action::Wait, Action::Step)
}

pub(super) fn move_of(letter: char) -> Option<Move> {
    MOVES.into_iter().find(|&step| letter_of(step) == letter)
}

pub(super) fn letter_of(step: Move) -> char {
    step.map_or('.', |direction| ['N', 'E', 'S', 'W'][direction as usize])
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Step(Direction::North) => "Stepped north",
            Self::Step(Direction::East) => "Stepped east",
            Self::Step(Direction::South) => "Stepped south",
            Self::Step(Direction::West) => "Stepped west",
            Self::Wait => "Waited",
            Self::LightsOn => "Turned the lights on",
            Self::LightsOff => "Turned the lights off",
            Self::GiveUp => "Gave up",
            Self::Throw(Direction::North) => "Threw a stone north",
            Self::Throw(Direction::East) => "Threw a stone east",
            Self::Throw(Direction::South) => "Threw a stone south",
            Self::Throw(Direction::West) => "Threw a stone west",
            Self::BarDoor => "Barred a door",
            Self::LightFlare => "Lit a flare",
            Self::ReadMap => "Read a scrap of map",
        })
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The player reached the exit, or in the Descent the last one.
    Escaped,
    /// The player and a monster met.
    Caught,
    /// The player gave up.
    GaveUp,
    /// The player took the last of [`MAX_TURNS`].
    OutOfTurns,
}

/// What an action brought about. Several things can happen in one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The player took a step.
    pub moved: bool,
    /// The step led from open floor into a safe spot.
    pub entered_safe_spot: bool,
    /// A monster is in sight that was not before.
    pub monster_appeared: bool,
    /// The player took the stairs, and is now at the start of the next floor.
    pub descended: bool,
    /// The player picked this up.
    pub found: Option<Item>,
    /// The player spent this.
    pub spent: Option<Item>,
    /// Where a thrown stone landed.
    pub landed: Option<Cell>,
    /// A listener has begun to follow the player's footsteps.
    pub heard: bool,
    /// A door's bar gave way.
    pub bar_broke: bool,
    /// The round ended.
    pub ending: Option<Ending>,
}

/// Why an action cannot be taken. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// The step leads into a wall.
    #[error("A wall is in the way.")]
    Wall,
    /// The round has ended.
    #[error("The round is over.")]
    Over,
    /// The lights are as asked.
    #[error("The lights are like that already.")]
    LightsUnchanged,
    /// They have been turned on as often as a round allows.
    #[error("The lights can be turned on 200 times in a round.")]
    LightsWornOut,
    /// Only a single maze has lights.
    #[error("There are no lights in the Descent.")]
    NoLights,
    /// The step leads into a barred door.
    #[error("The door is barred.")]
    Barred,
    /// The player has none to spend.
    #[error("You have no {}.", .0.name())]
    NotCarried(Item),
    /// No open floor lies that way.
    #[error("There is no room to throw that way.")]
    NoRoomToThrow,
    /// No open door is beside the player, or a monster stands in it.
    #[error("Stand beside an open, empty doorway to bar it.")]
    NoDoor,
}

/// A step, or `None` for a wait.
pub(super) type Move = Option<Direction>;
