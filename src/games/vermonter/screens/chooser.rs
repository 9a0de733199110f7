//! The choices beside Start: the challenge, village starts and clues.

use bevy_egui::egui::Ui;
use geo_vermonter_rules::vermonter::{Challenge, Choices};

use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::session::RoundIntent;
use crate::ui::widgets;
use crate::ui::widgets::Button;

/// With the challenges in one row, or two.
pub(super) fn show(ui: &mut Ui, choices: Choices, one_row: bool, height: f32) -> Option<Intent> {
    let mut clicked = None;
    for row in Challenge::ALL.chunks(if one_row { 5 } else { 3 }) {
        let buttons = row.iter().map(|&challenge| {
            let mut changed = choices;
            changed.challenge = challenge;
            (
                Button::new(challenge.name()).chosen(choices.challenge == challenge),
                Intent::Choose(changed),
            )
        });
        clicked = clicked.or(widgets::button_row(ui, height, buttons));
    }
    let last_row = match choices.challenge {
        Challenge::Daily => widgets::button_row(
            ui,
            height,
            [(
                Button::new("Calendar and Streak").icon(icons::CALENDAR_DOTS),
                Intent::Round(RoundIntent::OpenDaily),
            )],
        ),
        _ => aids(ui, choices, height),
    };
    clicked.or(last_row)
}

/// The two switches that make the game fairer. One that the challenge settles cannot be changed.
pub(super) fn aids(ui: &mut Ui, choices: Choices, height: f32) -> Option<Intent> {
    let switch = |label, settled: Option<bool>, chosen| {
        Button::new(label).ticked(settled.unwrap_or(chosen)).enabled(settled.is_none())
    };
    let (mut villages, mut clues) = (choices, choices);
    villages.villages ^= true;
    clues.clues ^= true;
    let switches = [
        (
            switch("Village starts", choices.challenge.villages(), choices.villages),
            Intent::Choose(villages),
        ),
        (switch("Clues", choices.challenge.clues(), choices.clues), Intent::Choose(clues)),
    ];
    widgets::button_row(ui, height, switches)
}
