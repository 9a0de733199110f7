//! This game's own pages.

mod class;
mod progress;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::shell::theme::icons;
use crate::shell::{Dialogs, Page, widgets};
use crate::vermonter::OwnSystems;
use crate::vermonter::input::Intent;
use crate::vermonter::round_view::RoundView;
use crate::{Frame, Paint};

pub(in crate::vermonter) const PROGRESS: Page = Page { title: "Progress", icon: icons::CHART_BAR };
pub(in crate::vermonter) const CLASS: Page = Page { title: "Class", icon: icons::STUDENT };
pub(super) const LESSON: Page = Page { title: "Learn", icon: icons::LIGHTBULB };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_pages.in_set(Frame::Play).in_set(OwnSystems));
    let pages = (
        progress::show.run_if(PROGRESS.is_open()),
        class::show.run_if(CLASS.is_open()),
        show_lesson.run_if(LESSON.is_open()),
    );
    app.add_systems(EguiPrimaryContextPass, pages.in_set(Paint::Dialogs).in_set(OwnSystems));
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
            widgets::scroll(ui, height, |ui| super::lesson::show(ui, game.leg()));
        }
    });
    Ok(())
}
