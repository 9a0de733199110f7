//! Geo Vermonter, the game: its states, its input and its screens. The rules are in
//! `geo_vermonter_rules::vermonter`.

mod aim;
mod area_letters;
mod area_map;
mod area_shapes;
mod area_sheet;
mod chosen_map;
mod dealer;
mod early_card;
mod explore;
mod icons;
mod importing;
mod info;
mod input;
mod layout;
mod lessons;
mod map_request;
mod marks;
mod options;
mod outlook;
mod own_maps;
mod phase;
mod place_names;
mod play;
mod pupil;
mod reveal;
mod room;
mod round_view;
mod screens;
mod shown_map;
mod timer;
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
    app.add_plugins((layout::plugin, input::plugin, phase::plugin, play::plugin, timer::plugin));
    app.add_plugins((chosen_map::plugin, own_maps::plugin, importing::plugin, dealer::plugin));
    app.add_plugins((lessons::plugin, pupil::plugin, room::plugin, early_card::plugin));
    app.add_plugins((shown_map::plugin, map_request::plugin, aim::plugin, explore::plugin));
    app.add_plugins((
        trail::plugin,
        trail_inset::plugin,
        marks::plugin,
        reveal::plugin,
        screens::plugin,
    ));
}
