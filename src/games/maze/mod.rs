//! The horror maze: escape in the dark while monsters hunt you. The rules are in
//! `geo_vermonter_rules::maze`.

mod art;
mod choices;
mod close_up;
mod danger;
mod deal;
mod feedback;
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
mod things;

use bevy::prelude::*;
use geo_vermonter_language::message;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::{DESCENT_DAILY_MODE, Maze};

use crate::session::{GameInfo, GivingUp, Playable, RoundGame, load_on_opening, round_flow};
use crate::ui::Settings;
use art::MazeArt;
use choices::Choices;

impl RoundGame for Maze {
    const REPLAY_PACE: f32 = 6.0;

    const GIVING_UP: GivingUp = GivingUp {
        title: message!("giving-up-title"),
        outcome: message!("maze-giving-up-outcome"),
        button: message!("giving-up-yes"),
    };

    fn chosen_daily(settings: &Settings) -> &'static str {
        if Choices::of(settings).descent { DESCENT_DAILY_MODE } else { "" }
    }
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
        deal::plugin,
        play::plugin,
        motion::plugin,
        close_up::plugin,
        figures::plugin,
        things::plugin,
        progress::plugin,
        danger::plugin,
        screens::plugin,
    ));
}
