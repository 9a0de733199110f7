//! Geo Vermonter, the game: its states, its input and its screens. The rules are in
//! `geo_vermonter_rules::vermonter`.

mod area_map;
mod dealer;
mod icons;
mod info;
mod input;
mod layout;
mod map_request;
mod marks;
mod options;
mod phase;
mod play;
mod reveal;
mod round_view;
mod screens;
mod trail;
mod trail_dots;
mod trail_inset;
mod views;
mod wording;

use bevy::prelude::*;
use geo_vermonter_rules::vermonter::Vermonter;

use crate::session::{GameInfo, Playable};

pub(crate) use options::VermonterOptions;

impl Playable for Vermonter {
    fn info() -> GameInfo {
        info::info(plugin)
    }
}

fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        input::plugin,
        dealer::plugin,
        play::plugin,
        phase::plugin,
        map_request::plugin,
        trail::plugin,
        marks::plugin,
        reveal::plugin,
        screens::plugin,
    ));
}
