//! The screens. They read the game and send intents.

mod atom;
mod bar;
mod colours;
mod curve;
mod element;
mod events;
mod guide;
mod screen;
mod side;
mod table;
mod workshop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::{CURVE, GUIDE, SYSTEMS};
use crate::ui::Paint;
use screen::look_ahead;

pub(super) fn plugin(app: &mut App) {
    let panels = (look_ahead, bar::show, table::show, side::show, events::show_discovery);
    let dialogs = (
        events::show_absence,
        guide::show.run_if(GUIDE.is_open()),
        curve::show_page.run_if(CURVE.is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.chain().in_set(Paint::Panels), dialogs.in_set(Paint::Dialogs)).in_set(SYSTEMS),
    );
}
