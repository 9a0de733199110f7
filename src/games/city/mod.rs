//! Critter City: build a town for small woodland creatures. The rules are in
//! `geo_vermonter_rules::city`.

mod buildings;
mod camera;
mod goals;
mod ground;
mod icons;
mod info;
mod input;
mod picture;
mod play;
mod screens;
mod sheet;
mod tool_state;
mod town;
mod walkers;

use bevy::prelude::*;
use geo_vermonter_rules::city::City;
use geo_vermonter_rules::endless::Endless;

use crate::session::{GameInfo, Playable, endless_session, load_on_opening};
use sheet::Sheet;

impl Playable for City {
    fn info() -> GameInfo {
        info::info(plugin)
    }
}

fn plugin(app: &mut App) {
    load_on_opening(app, City::ID, Sheet::load);
    app.init_resource::<tool_state::ToolState>().init_resource::<camera::CityCamera>();
    app.add_plugins((
        endless_session::plugin::<City>,
        input::plugin,
        play::plugin,
        goals::plugin,
        picture::plugin,
        town::plugin,
        ground::plugin,
        buildings::plugin,
        walkers::plugin,
        screens::plugin,
    ));
}
