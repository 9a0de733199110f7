//! Critter City: build a town for small woodland creatures. The rules are in
//! `geo_vermonter_rules::city`.

mod camera;
mod input;
mod listing;
mod play;
mod scene;
mod screens;
mod sheet;
mod site;
mod walkers;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_rules::city::City;
use geo_vermonter_rules::endless::Endless;

use crate::shell::{endless_session, load_on_opening, on_stage};
use sheet::Sheet;

/// Those that run only while this game is on stage, with its art.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct OwnSystems;

pub(crate) fn plugin(app: &mut App) {
    let own = || OwnSystems.run_if(on_stage(City::ID)).run_if(resource_exists::<Sheet>);
    app.configure_sets(Update, own()).configure_sets(EguiPrimaryContextPass, own());
    load_on_opening(app, City::ID, Sheet::load);
    app.init_resource::<site::Site>().init_resource::<camera::Camera>();
    app.add_plugins((
        listing::plugin,
        endless_session::plugin::<City>,
        input::plugin,
        play::plugin,
        walkers::plugin,
        screens::plugin,
    ));
}
