//! The pages that talk to the server.

mod account;
mod account_form;
mod board;
mod divergence;
mod player;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::shell::Page;
use crate::{Frame, Paint};
pub(in crate::shell) use board::Boards;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<player::Profile>().init_resource::<account::AccountPage>();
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
