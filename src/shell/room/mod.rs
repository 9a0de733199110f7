//! The screens of a room, which are the same whatever its game.

mod buttons;
mod entry;
mod host_form;
mod invitation;
mod manage;
mod news;
mod report;
mod screen;
mod standings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::{Frame, Page, Paint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<entry::EntryPage>();
    app.add_systems(
        Update,
        (entry::follow_links.before(Frame::Input), screen::cover_game.after(Frame::Aim)),
    );
    let pages = (
        screen::show,
        entry::show.run_if(Page::PLAY_TOGETHER.is_open()),
        manage::show.run_if(Page::ROOM.is_open()),
        report::show.run_if(report::PAGE.is_open()),
    );
    app.add_systems(EguiPrimaryContextPass, pages.chain().in_set(Paint::Dialogs));
}
