//! The states that gate the screens. They follow from the round, so they cannot disagree with it.

use bevy::prelude::*;
use geo_vermonter_rules::maze::Ending;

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
