//! The screens. They read the city and send intents.

mod build_menu;
mod building;
mod citizens;
mod gains;
mod greeting;
mod kept;
mod land;
mod layout;
mod leavers;
mod marks;
mod pointing;
mod requests;
mod screen;
mod statistics;
mod toolbar;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::{CITIZENS, LEAVERS, STATISTICS, SYSTEMS, VALLEY};
use crate::ui::Paint;

pub(super) fn plugin(app: &mut App) {
    let panels = (
        top_bar::show,
        toolbar::show,
        toolbar::show_messages,
        build_menu::show,
        building::show,
        requests::show,
        land::show_plot,
    );
    let dialogs = (
        greeting::show,
        citizens::show.run_if(CITIZENS.is_open()),
        statistics::show.run_if(STATISTICS.is_open()),
        land::show_valleys.run_if(VALLEY.is_open()),
        leavers::show.run_if(LEAVERS.is_open()),
    );
    let layers = (
        pointing::show.in_set(Paint::Map),
        (gains::show_overlay, requests::show_faces, marks::show).chain().in_set(Paint::Marks),
        panels.chain().in_set(Paint::Panels),
        dialogs.in_set(Paint::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, layers.in_set(SYSTEMS));
}
