//! The Options page: the board, the clock, the scoring and the language of the next round.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_rules::words::{Clock, Language, Scoring, Size};

use crate::games::words::next_round::NextRound;
use crate::session::SaveData;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut next, mut saves): (ResMut<Dialogs>, ResMut<NextRound>, ResMut<SaveData>),
) -> Result {
    let (mut variant, mut is_done) = (next.variant, false);
    dialogs.show_page(contexts.ctx_mut()?, 440.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            choose(ui, "Board", &mut variant.size, &Size::ALL, Size::name);
            choose(ui, "Clock", &mut variant.clock, &Clock::ALL, Clock::name);
            choose(ui, "Scoring", &mut variant.scoring, &Scoring::ALL, Scoring::name);
            widgets::muted(ui, variant.scoring.description());
            choose(ui, "Language", &mut variant.language, &Language::ALL, Language::name);
            let note = "These count from the next round. Each combination has its own high scores, and the daily never changes.";
            widgets::muted(ui, note);
            let done = Button::new("Done").look(Look::Primary);
            is_done = widgets::button_row(ui, 44.0, [(done, ())]).is_some();
        });
    });
    if variant != next.variant {
        next.set_variant(variant, &mut saves);
    }
    if is_done {
        dialogs.close_page();
    }
    Ok(())
}

pub(super) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: &mut T,
    all: &[T],
    name: fn(T) -> &'static str,
) {
    let named = Vec::from_iter(all.iter().map(|&choice| (choice, name(choice))));
    *chosen = widgets::choice(ui, title, &named, *chosen).unwrap_or(*chosen);
}
