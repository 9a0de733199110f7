//! Asks which of two saves to go on with.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::{message, t};
use geo_vermonter_rules::Summary;

use crate::online::Syncing;
use crate::session::{ActiveGame, GameRegistry, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, Page, widgets};

pub(super) const PAGE: Page = Page { title: message!("page-two-saves"), icon: icons::WARNING };

/// It is asked once each time that its game is opened. Until it is answered, neither save changes.
pub(super) fn offer(
    syncing: Res<Syncing>,
    active: Res<State<ActiveGame>>,
    mut dialogs: ResMut<Dialogs>,
    mut asked: Local<bool>,
) {
    let disputed = syncing.decisions.conflict(active.id).is_some();
    *asked &= disputed && !active.is_changed();
    if disputed && !*asked && !dialogs.page_open() {
        dialogs.open(PAGE);
        *asked = true;
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut syncing): (ResMut<Dialogs>, ResMut<Syncing>),
    (registry, active): (Res<GameRegistry>, Res<State<ActiveGame>>),
    mut saves: ResMut<SaveData>,
) -> Result {
    let both = syncing.decisions.conflict(active.id).zip(saves.player().open_slot(active.id));
    let Some(((conflict, ours), game)) = both.zip(registry.game(active.id)) else {
        dialogs.close_page();
        return Ok(());
    };
    let mut take_theirs = None;
    dialogs.show_page(contexts.ctx_mut()?, 440.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            ui.label(t!("sync-choose", game = game.title));
            let mut option = |heading: &str, save: &Summary, label: &str, theirs| {
                widgets::caption(ui, heading);
                widgets::heading(ui, game.scoring.sum_up(save), 17.0);
                take_theirs = take_theirs.or(widgets::button_row(
                    ui,
                    40.0,
                    [(Button::new(label).look(Look::Primary), theirs)],
                ));
            };
            option(&t!("sync-ours"), &ours.summary, &t!("sync-take-ours"), false);
            let saved = t!("sync-theirs", date = widgets::local_date(conflict.saved));
            option(&saved, &conflict.theirs, &t!("sync-take-theirs"), true);
        });
    });
    if let Some(take_theirs) = take_theirs {
        syncing.decisions.resolve(&mut saves, game.id, take_theirs);
        dialogs.close_page();
    }
    Ok(())
}
