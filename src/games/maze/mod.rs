//! The horror maze: escape in the dark while monsters hunt you. The rules are in
//! `geo_vermonter_rules::maze`.

mod art;
mod choices;
mod close_up;
mod danger;
mod figures;
mod icons;
mod info;
mod input;
mod motion;
mod overview;
mod phase;
mod play;
mod progress;
mod screens;

use bevy::prelude::*;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::Maze;

use crate::session::{GameInfo, Playable, RoundGame, load_on_opening, round_flow};
use art::MazeArt;

impl RoundGame for Maze {
    const REPLAY_PACE: f32 = 6.0;
}

impl Playable for Maze {
    fn info() -> GameInfo {
        info::info(plugin)
    }
}

fn plugin(app: &mut App) {
    load_on_opening(app, Maze::ID, MazeArt::load);
    app.add_plugins((
        round_flow::plugin::<Maze>,
        input::plugin,
        play::plugin,
        motion::plugin,
        close_up::plugin,
        figures::plugin,
        progress::plugin,
        danger::plugin,
        screens::plugin,
    ));
}
