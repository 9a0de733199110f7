//! The menu's card: what the game is, and what the next round will be played on.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use geo_vermonter_rules::vermonter::{Challenge, Leg};

use super::frames::Card;
use super::outlook;
use crate::games::vermonter::dealer::{Dealer, ImageryOutlook, Outlook};
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::session::{RoundIntent, SaveData};
use crate::ui::theme::Palette;
use crate::ui::widgets;
use crate::ui::widgets::Button;

pub(super) fn show(
    mut card: Card,
    imagery: ImageryOutlook,
    (shown, dealer): (RoundView, Res<Dealer>),
    saves: Res<SaveData>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    card.show(|ui, brief| {
        widgets::heading(ui, "Where in Vermont are you?", if brief { 20.0 } else { 30.0 });
        let challenge = dealer.choices().challenge;
        let is_ready = matches!(imagery.outlook(&dealer), Outlook::Ready(_)) || !dealer.is_asked();
        if !brief || (is_ready && !saves.player().has_results()) {
            how_to_play(ui, challenge, brief);
        }
        if let Some(note) = note_on(challenge) {
            widgets::muted(ui, note);
        }
        if shown.another_waits && !dealer.is_asked() {
            intents.write_batch(widgets::button_row(
                ui,
                40.0,
                [(Button::new("Resume Your Earlier Round"), Intent::Round(RoundIntent::Resume))],
            ));
        }
        intents.write_batch(outlook::show(ui, &imagery, &dealer));
    })
}

fn how_to_play(ui: &mut Ui, challenge: Challenge, brief: bool) {
    let (full, step, guess) = (Leg::FULL_SCORE, Leg::STEP_COST, Leg::WRONG_GUESS_COST);
    let place = match challenge {
        Challenge::Town => "town",
        Challenge::Burlington => "neighbourhood",
        _ => "county",
    };
    let lines = match brief {
        true => [
            format!("You land on a secret spot with {full} points."),
            format!("Walk to look around. A step costs {step}."),
            format!("Name the {place}. A miss costs {guess}."),
        ],
        false => [
            format!("You are dropped on a secret spot, with {full} points."),
            format!("Walk north, south, east or west to look around. A step costs {step}."),
            format!("Name the {place} that you started in. A wrong guess costs {guess}."),
        ],
    };
    let (icon_size, text_size, gap) = if brief { (16.0, 14.0, 2.0) } else { (24.0, 16.0, 12.0) };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = gap;
        for (icon, text) in [icons::MAP_PIN, icons::COMPASS, icons::TROPHY].into_iter().zip(lines) {
            ui.horizontal_top(|ui| {
                ui.label(RichText::new(icon).size(icon_size).color(Palette::of(ui.ctx()).primary));
                ui.add(Label::new(RichText::new(text).size(text_size)).wrap());
            });
        }
    });
}

fn note_on(challenge: Challenge) -> Option<&'static str> {
    Some(match challenge {
        Challenge::Town => "Town: one of all 256, from its village where it has one. Clues are on.",
        Challenge::Burlington => {
            "Burlington: one of six neighbourhoods, on our own unofficial map."
        }
        Challenge::Daily => {
            "Daily: the same village for everyone today, and one ranked try. Clues are on."
        }
        Challenge::Tour => "Tour: five rounds in a row, ranked by their total.",
        _ => return None,
    })
}
