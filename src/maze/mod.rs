//! The horror maze: escape in the dark while monsters hunt you. The rules are in
//! `geo_vermonter_rules::maze`.

mod art;
mod choices;
mod dread;
mod input;
mod lantern;
mod listing;
mod motion;
mod phase;
mod plan;
mod play;
mod screens;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::Maze;

use crate::shell::{RoundGame, load_on_opening, on_stage, round_flow};
use art::Gallery;

impl RoundGame for Maze {
    const REPLAY_PACE: f32 = 6.0;
}

/// Those that run only while this game is on stage, with its art.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct OwnSystems;

pub(crate) fn plugin(app: &mut App) {
    let own = || OwnSystems.run_if(on_stage(Maze::ID)).run_if(resource_exists::<Gallery>);
    app.configure_sets(Update, own()).configure_sets(EguiPrimaryContextPass, own());
    load_on_opening(app, Maze::ID, Gallery::load);
    app.add_plugins((
        listing::plugin,
        round_flow::plugin::<Maze>,
        input::plugin,
        play::plugin,
        motion::plugin,
        phase::plugin,
        dread::plugin,
        screens::plugin,
    ));
}
