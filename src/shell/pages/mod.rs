//! The pages: dialogs that the nav bar, or a button, opens over any game.

pub(crate) mod about;
mod daily;
mod give_up;
mod high_scores;
mod more;
mod more_games;
mod play_a_code;
pub(crate) mod players;
mod previous;
mod saved_data;
mod saved_games;
mod settings;
mod share;
mod today;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::{Page, Paint};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_data::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            high_scores::show.run_if(Page::HIGH_SCORES.is_open()),
            more_games::show.run_if(Page::MORE_GAMES.is_open()),
            today::show.run_if(Page::TODAY.is_open()),
            daily::show.run_if(Page::DAILY.is_open()),
            saved_games::show.run_if(Page::SAVED_GAMES.is_open()),
            players::show.run_if(Page::PLAYERS.is_open()),
            give_up::show,
            previous::show.run_if(Page::PREVIOUS.is_open()),
            play_a_code::show.run_if(Page::PLAY_A_CODE.is_open()),
            share::show.run_if(Page::SHARE.is_open()),
            saved_data::show.run_if(Page::SAVED_DATA.is_open()),
            settings::show.run_if(Page::SETTINGS.is_open()),
            about::show.run_if(Page::ABOUT.is_open()),
            more::show.run_if(Page::MORE.is_open()),
        )
            .chain()
            .in_set(Paint::Dialogs),
    );
}
