//! The one screen: high scores, the board under its header, and this round's words.

mod all_words;
mod board;
mod cover;
mod found;
mod grid;
mod header;
mod layout;
mod options;
mod review;
mod scores;
mod statistics;
mod tiles;
mod word_list;
mod word_row;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::info::{ALL_WORDS, OPTIONS, STATISTICS, SYSTEMS, WORD_LIST};
use crate::ui::{Frame, Paint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<review::RoundReview>().init_resource::<grid::BoardTurn>();
    app.add_systems(Update, review::look_back.after(Frame::Play).in_set(SYSTEMS));
    let panels = (
        header::show,
        board::show_cover,
        board::show,
        header::show_tools,
        found::show,
        scores::show,
    );
    let dialogs = (
        word_list::show.run_if(WORD_LIST.is_open()),
        options::show.run_if(OPTIONS.is_open()),
        statistics::show.run_if(STATISTICS.is_open()),
        all_words::show.run_if(ALL_WORDS.is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.chain().in_set(Paint::Panels), dialogs.in_set(Paint::Dialogs)).in_set(SYSTEMS),
    );
}
