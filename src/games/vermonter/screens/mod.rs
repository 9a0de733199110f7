//! The egui screens, each gated by a state. They read the round and send intents.

mod banner;
mod chooser;
mod frames;
mod guess;
mod lesson;
mod outlook;
pub(super) mod pages;
mod panel;
mod picker;
mod readout;
mod replay;
mod result;
mod welcome;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::SYSTEMS;
use super::phase::{Phase, after_round};
use super::round_view::on_the_ground;
use crate::ui::{Dialogs, Paint};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pages::plugin).add_systems(OnEnter(Phase::Guessing), guess::reset);
    let no_page_open = |dialogs: Res<Dialogs>| !dialogs.page_open();
    let panels = (
        welcome::show.run_if(in_state(Phase::Menu)),
        banner::show.run_if(on_the_ground),
        result::show.run_if(after_round),
        replay::show_card.run_if(in_state(Phase::Replay)).run_if(not(on_the_ground)),
        replay::show_panel.run_if(in_state(Phase::Replay)),
        panel::show.run_if(not(in_state(Phase::Replay))),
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
