//! The things that the player finds in the Descent, and what they leave behind when spent.

use super::Cell;

/// How many of each thing the player can carry. One more is left lying.
pub const MAX_CARRIED: u8 = 3;
/// How many tiles a flare lights, in a straight line and through walls.
pub const FLARE_REACH: i32 = 7;
pub(super) const FLARE_TURNS: u8 = 8;
pub(super) const BAR_TURNS: u8 = 20;
/// The most tiles that a stone flies.
pub(super) const THROW: usize = 6;
/// How long a stone holds a monster's attention.
pub(super) const STONE_TURNS: u8 = 10;
/// How many steps of the way to the exit a scrap of map shows.
pub(super) const MAP_STEPS: usize = 30;

/// Something to find and spend. Spending it takes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// For [`Action::Throw`](super::Action).
    Stone,
    /// For [`Action::BarDoor`](super::Action).
    Bar,
    /// For [`Action::LightFlare`](super::Action).
    Flare,
    /// For [`Action::ReadMap`](super::Action).
    Map,
}

impl Item {
    /// In the order of their keys, 1 to 4.
    pub const ALL: [Self; 4] = [Self::Stone, Self::Bar, Self::Flare, Self::Map];

    /// What the player calls it, in lower case.
    pub fn name(self) -> &'static str {
        ["stone", "bar", "flare", "scrap of map"][self as usize]
    }

    /// What it does, in a line for the player.
    pub fn purpose(self) -> &'static str {
        [
            "Throw it, and hunters and listeners go after the noise for 10 turns.",
            "Bar a door beside you, and nothing passes it for 20 turns.",
            "For 8 turns it lights all around, and hunters and sentries back away.",
            "Read it to see the next 30 steps of the shortest way to the stairs.",
        ][self as usize]
    }
}

/// A door. It stands on open floor, and never stops sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// Where it is.
    pub cell: Cell,
    /// The turns for which its bar will hold, or 0 if it is open.
    pub barred_for: u8,
}

/// A burning flare. It stays where it was lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flare {
    /// Where it is.
    pub cell: Cell,
    /// The turns for which it will burn.
    pub turns_left: u8,
}

impl Flare {
    /// Whether its light reaches a cell.
    pub fn lights(self, cell: Cell) -> bool {
        let apart = |a: i32, b: i32| a.abs_diff(b).min(2 * FLARE_REACH as u32) as i32;
        let (dx, dy) = (apart(cell.x, self.cell.x), apart(cell.y, self.cell.y));
        dx * dx + dy * dy <= FLARE_REACH * (FLARE_REACH + 1)
    }
}
