//! The one screen: high scores, the board under its header, and this round's words.

mod board;
mod found;
mod grid;
mod header;
mod layout;
mod scores;
mod tiles;
mod word_list;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::{SYSTEMS, WORD_LIST};
use crate::ui::{Frame, Paint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<found::RoundReview>();
    app.add_systems(Update, found::look_back.after(Frame::Play).in_set(SYSTEMS));
    let panels = (header::show, board::show, header::show_tools, found::show, scores::show);
    let dialogs = word_list::show.run_if(WORD_LIST.is_open());
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.chain().in_set(Paint::Panels), dialogs.in_set(Paint::Dialogs)).in_set(SYSTEMS),
    );
}
