//! The page that says how pins are played.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_rules::vermonter::PinChoices;

use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, widgets};

pub(super) const TIME_LIMITS: [(Option<u16>, &str); 6] = [
    (None, "None"),
    (Some(10), "10 s"),
    (Some(30), "30 s"),
    (Some(60), "1 min"),
    (Some(120), "2 min"),
    (Some(300), "5 min"),
];

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, dealer): (ResMut<Dialogs>, Res<Dealer>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let (mut choices, mut plays) = (dealer.choices(), false);
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        let pins = &mut choices.pins;
        widgets::scroll(ui, height - 50.0, |ui| {
            widgets::caption(ui, &format!("Rounds: {}", pins.rounds));
            widgets::slider(ui, "Rounds", &mut pins.rounds, PinChoices::ROUNDS);
            pins.seconds = widgets::choice(ui, "Time for each", &TIME_LIMITS, pins.seconds)
                .unwrap_or(pins.seconds);
            let walks = [(true, "Free walking"), (false, "No moving")];
            pins.moving =
                widgets::choice(ui, "Walking", &walks, pins.moving).unwrap_or(pins.moving);
            let starts = [(false, "Settlements"), (true, "Wilderness")];
            pins.wild = widgets::choice(ui, "Starts", &starts, pins.wild).unwrap_or(pins.wild);
            widgets::muted(
                ui,
                match *pins == PinChoices::default() {
                    true => "These are the standard settings, which are ranked.",
                    false => "Only the standard settings are ranked.",
                },
            );
        });
        let standard = Button::new("Standard").enabled(*pins != PinChoices::default());
        let play = Button::new("Drop a Pin").icon(icons::MAP_PIN).look(Look::Primary);
        match widgets::button_row(ui, 40.0, [(standard, false), (play, true)]) {
            Some(false) => *pins = default(),
            pressed => plays = pressed.is_some(),
        }
    });
    intents.write_batch((choices != dealer.choices()).then_some(Intent::Choose(choices)));
    intents.write_batch(plays.then_some(Intent::DropPins));
    Ok(())
}
