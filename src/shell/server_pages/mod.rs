//! The pages that talk to the server.

mod account;
mod account_form;
pub(crate) mod board;
mod divergence;
mod player;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::{Frame, Page, Paint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<player::PlayerPage>().init_resource::<account::AccountPage>();
    app.add_systems(Update, account::take_answer.before(Frame::Input));
    let pages = (
        account::demand_login,
        divergence::offer,
        account::show.run_if(Page::ACCOUNT.is_open()),
        divergence::show.run_if(divergence::PAGE.is_open()),
        player::show.run_if(player::PAGE.is_open()),
    );
    app.add_systems(EguiPrimaryContextPass, pages.chain().in_set(Paint::Dialogs));
}
