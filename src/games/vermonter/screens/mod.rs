//! The egui screens, each gated by a state. They read the round and send intents.

mod banner;
mod chooser;
mod facts;
mod frames;
mod guess;
mod guess_map;
mod outlook;
pub(super) mod pages;
mod panel;
mod picker;
mod picking;
mod pin_panel;
mod readout;
mod replay;
mod result;
mod room_reveal;
mod verdict;
mod walking;
mod welcome;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::SYSTEMS;
use super::lessons::Lessons;
use super::phase::Phase;
use super::round_view::on_the_ground;
use crate::session::Guided;
use crate::ui::{Dialogs, Paint};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pages::plugin).add_systems(OnEnter(Phase::Guessing), guess::reset);
    let no_page_open = |dialogs: Res<Dialogs>| !dialogs.page_open();
    let is_picking = |lessons: Res<Lessons>| lessons.picking().is_some();
    let has_panel = |phase: Res<State<Phase>>, guided: Res<Guided>| match **phase {
        Phase::Menu | Phase::Playing => true,
        Phase::Result => !guided.by_room,
        _ => false,
    };
    let in_room = |guided: Res<Guided>| guided.by_room;
    let panels = (
        welcome::show.run_if(in_state(Phase::Menu)).run_if(not(is_picking)),
        picking::show.run_if(in_state(Phase::Menu)).run_if(is_picking),
        banner::show.run_if(on_the_ground),
        result::show.run_if(in_state(Phase::Result)).run_if(not(in_room)),
        room_reveal::show.run_if(in_room).run_if(not(on_the_ground)),
        replay::show_card
            .run_if(in_state(Phase::Replay))
            .run_if(not(on_the_ground))
            .run_if(not(in_room)),
        replay::show_panel.run_if(in_state(Phase::Replay)).run_if(not(in_room)),
        (pin_panel::show, guess_map::show).chain().run_if(in_state(Phase::Pinning)),
        panel::show.run_if(has_panel).run_if(not(is_picking)),
        guess::show_ground.run_if(in_state(Phase::Guessing)),
    );
    app.add_systems(EguiPrimaryContextPass, panels.chain().in_set(Paint::Panels).in_set(SYSTEMS));
    app.add_systems(
        EguiPrimaryContextPass,
        guess::show
            .in_set(Paint::Dialogs)
            .in_set(SYSTEMS)
            .run_if(in_state(Phase::Guessing))
            .run_if(no_page_open),
    );
}
