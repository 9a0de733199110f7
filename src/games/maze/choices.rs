//! What the player has chosen on the options screen, as the settings keep it.

use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::{Maze, Options};
use serde::{Deserialize, Serialize};

use crate::ui::Settings;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    /// The Descent, in place of a single maze.
    pub descent: bool,
    pub options: Options,
    /// Tiles go dark again once the lantern has left them.
    pub forgetful: bool,
    /// Rounds begin with the lights on.
    pub lights_on: bool,
}

impl Choices {
    pub(super) fn of(settings: &Settings) -> Self {
        settings.of_game(Maze::ID)
    }

    /// Never in the Descent, where a scrap of map would then show nothing.
    pub(super) fn forgets(settings: &Settings, maze: &Maze) -> bool {
        maze.floor().is_none() && Self::of(settings).forgetful
    }
}
