//! The states that gate the screens. They follow from the round, so they cannot disagree with it.

use bevy::prelude::*;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::{Ending, FLOORS, Maze};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    #[default]
    Home,
    Options,
    Playing,
    /// The moment after the last turn.
    Ending,
    Ended,
    Replay,
}

impl Phase {
    pub(super) fn is_in_the_maze(self) -> bool {
        matches!(self, Self::Playing | Self::Ending | Self::Replay)
    }
}

pub(super) fn verdict(ending: Ending) -> &'static str {
    match ending {
        Ending::Escaped => "You escaped!",
        Ending::Caught => "Caught.",
        Ending::OutOfTurns => "Your lantern went out.",
        _ => "You gave up.",
    }
}

/// As "Turn 12", or in the Descent "Floor 2, turn 40".
pub(super) fn stage(maze: &Maze) -> String {
    match maze.floor() {
        Some(_) => format!("Floor {}, turn {}", maze.depth(), maze.turns()),
        None => format!("Turn {}", maze.turns()),
    }
}

/// How far a run of the Descent got.
pub(super) fn descent_result(maze: &Maze) -> String {
    let (floors, turns) = (maze.floors_cleared(), maze.standing().moves);
    match floors {
        0 => "No floor cleared.".to_owned(),
        _ => format!("{floors} of {} floors cleared, in {turns} turns.", FLOORS.len()),
    }
}
