//! The kinds of monster, and what can be seen of one.

use super::{Cell, Direction};

/// A monster this many steps away, or fewer, is near: the heartbeat should tell of it.
pub const HEARING: u32 = 12;

/// How a monster moves. A single maze has only hunters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// It comes for the player by the shortest way.
    Hunter,
    /// It walks a fixed beat, to and fro.
    Sentry,
    /// It goes to the last noise that it heard.
    Listener,
    /// It moves only while it is unseen.
    Statue,
}

impl Kind {
    /// In the order in which the Descent brings them.
    pub const ALL: [Self; 4] = [Self::Hunter, Self::Sentry, Self::Listener, Self::Statue];

    /// What the player calls it, in lower case.
    pub fn name(self) -> &'static str {
        ["hunter", "sentry", "listener", "statue"][self as usize]
    }

    /// How it moves, in a line for the player.
    pub fn habit(self) -> &'static str {
        [
            "It comes for you by the shortest way, and goes home while you are on a ward.",
            "It walks its beat to and fro, and cannot be lured.",
            "It is blind, and goes to where it last heard two steps in a row.",
            "It takes two steps whenever it is unseen, and you blink when you wait.",
        ][self as usize]
    }
}

/// A monster as a screen shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Monster {
    /// Where it is.
    pub cell: Cell,
    /// How it moves.
    pub kind: Kind,
    /// The next step of a sentry's beat.
    pub heading: Option<Direction>,
    /// The noise that it is going to, of a footstep or a stone.
    pub noise: Option<Cell>,
}
