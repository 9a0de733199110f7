//! The screens. They read the game and send intents.

mod achievements;
mod atom;
mod bar;
mod colours;
mod curve;
mod element;
mod events;
mod guide;
mod production;
mod screen;
mod side;
mod star;
mod star_picture;
mod supernova;
mod table;
mod views;
mod workshop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::{CURVE, GUIDE, SUPERNOVA, SYSTEMS};
use crate::ui::Paint;
use screen::look_ahead;

pub(super) fn plugin(app: &mut App) {
    let panels = (
        look_ahead,
        bar::show,
        views::show_tabs,
        table::show,
        views::show,
        side::show,
        views::show_remark,
        events::show_discovery,
    );
    let dialogs = (
        events::show_absence,
        guide::show.run_if(GUIDE.is_open()),
        supernova::show.run_if(SUPERNOVA.is_open()),
        curve::show_page.run_if(CURVE.is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.chain().in_set(Paint::Panels), dialogs.in_set(Paint::Dialogs)).in_set(SYSTEMS),
    );
}
