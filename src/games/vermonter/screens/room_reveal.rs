//! The card of a room's reveal: the answer, how the player did, and the teacher's note.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use geo_vermonter_language::t;

use super::facts::Facts;
use super::frames::Card;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::wording;
use crate::ui::widgets;

pub(super) fn show(mut card: Card, shown: RoundView, facts: Facts) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    card.show(|ui, brief| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::heading(
            ui,
            t!("vermonter-it-was", answer = wording::answer(game)),
            if brief { 20.0 } else { 28.0 },
        );
        if shown.replay.is_none() {
            let points = wording::points(game.leg().score());
            let line = match game.leg().pin() {
                Some((_, metres)) => {
                    t!("vermonter-pin-earned", distance = shown.units().distance(metres), points)
                }
                None => points,
            };
            widgets::heading(ui, line, 17.0);
        }
        if let Some(note) = game
            .setup()
            .lesson()
            .and_then(|lesson| lesson.notes.first())
            .filter(|note| !note.is_empty())
        {
            widgets::tile(ui, true, |ui| {
                _ = ui.label(RichText::new(note).size(if brief { 15.0 } else { 18.0 }))
            });
        }
        if !brief {
            ui.separator();
            facts.show(ui);
        }
    })
}
