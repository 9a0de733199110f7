//! Geo Vermonter, the game: its states, its input and its screens. The rules are in
//! `geo_vermonter_rules::vermonter`.

mod aim;
mod area_map;
mod dealer;
mod input;
mod layout;
mod listing;
mod loupe;
mod marks;
mod phase;
mod play;
mod reveal;
mod round_view;
mod screens;
mod trail;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::Vermonter;

use crate::shell::on_stage;

/// Those that run only while this game is on stage.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct OwnSystems;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, OwnSystems.run_if(on_stage(Vermonter::ID)));
    app.configure_sets(EguiPrimaryContextPass, OwnSystems.run_if(on_stage(Vermonter::ID)));
    app.add_plugins((
        listing::plugin,
        layout::plugin,
        input::plugin,
        dealer::plugin,
        play::plugin,
        phase::plugin,
        aim::plugin,
        trail::plugin,
        marks::plugin,
        reveal::plugin,
        screens::plugin,
    ));
}
