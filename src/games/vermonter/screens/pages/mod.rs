//! This game's own pages.

mod class;
mod progress;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::lesson;
use crate::games::vermonter::info::{CLASS, LESSON, PROGRESS, SYSTEMS};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::ui::{Dialogs, Frame, Paint, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_pages.in_set(Frame::Play).in_set(SYSTEMS));
    let pages = (
        progress::show.run_if(PROGRESS.is_open()),
        class::show.run_if(CLASS.is_open()),
        show_lesson.run_if(LESSON.is_open()),
    );
    app.add_systems(EguiPrimaryContextPass, pages.in_set(Paint::Dialogs).in_set(SYSTEMS));
}

fn open_pages(mut intents: MessageReader<Intent>, mut dialogs: ResMut<Dialogs>) {
    for intent in intents.read() {
        match *intent {
            Intent::Open(page) => dialogs.open(page),
            Intent::Practise => dialogs.close_page(),
            _ => {}
        }
    }
}

/// Where the result's card has no room for it.
fn show_lesson(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    shown: RoundView,
) -> Result {
    dialogs.show_page(contexts.ctx_mut()?, 400.0, |ui, height| {
        if let Some(game) = shown.game().filter(|game| game.leg().is_over()) {
            widgets::scroll(ui, height, |ui| lesson::show(ui, game.leg()));
        }
    });
    Ok(())
}
