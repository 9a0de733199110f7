//! The screens, each gated by a state. They read the round and send intents.

mod banner;
mod edges;
mod ending;
mod marks;
mod menu;
mod panel;
mod playing;
mod screen;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::SYSTEMS;
use super::phase::Phase;
use crate::ui::Paint;

pub(super) fn plugin(app: &mut App) {
    let in_the_maze = |phase: Res<State<Phase>>| phase.is_in_the_maze();
    let screens = (
        menu::show_home.run_if(in_state(Phase::Home)),
        menu::show_options.run_if(in_state(Phase::Options)),
        (playing::show_view, playing::show_panel).chain().run_if(in_the_maze),
        ending::show.run_if(in_state(Phase::Ended)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Paint::Panels).in_set(SYSTEMS));
}
