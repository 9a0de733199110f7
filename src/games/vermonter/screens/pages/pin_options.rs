//! The page that says how pins are played.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::t;
use geo_vermonter_rules::vermonter::PinChoices;

use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, widgets};

pub(super) fn time_limits() -> Vec<(Option<u16>, String)> {
    let limits = [(10, "10 s"), (30, "30 s"), (60, "1 min"), (120, "2 min"), (300, "5 min")];
    let limits = limits.map(|(seconds, label)| (Some(seconds), label.to_owned()));
    [(None, t!("vermonter-no-time-limit"))].into_iter().chain(limits).collect()
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, dealer): (ResMut<Dialogs>, Res<Dealer>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let (mut choices, mut plays) = (dealer.choices(), false);
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        let pins = &mut choices.pins;
        widgets::scroll(ui, height - 50.0, |ui| {
            widgets::caption(ui, &t!("vermonter-rounds-chosen", rounds = pins.rounds));
            widgets::slider(ui, &t!("vermonter-rounds"), &mut pins.rounds, PinChoices::ROUNDS);
            pins.seconds =
                widgets::choice(ui, &t!("vermonter-time-for-each"), &time_limits(), pins.seconds)
                    .unwrap_or(pins.seconds);
            let walks = [(true, t!("vermonter-free-walking")), (false, t!("vermonter-no-moving"))];
            pins.moving = widgets::choice(ui, &t!("vermonter-walking"), &walks, pins.moving)
                .unwrap_or(pins.moving);
            let starts = [(false, t!("vermonter-settlements")), (true, t!("vermonter-wilderness"))];
            pins.wild = widgets::choice(ui, &t!("vermonter-starts"), &starts, pins.wild)
                .unwrap_or(pins.wild);
            widgets::muted(
                ui,
                match *pins == PinChoices::default() {
                    true => t!("vermonter-is-standard"),
                    false => t!("vermonter-is-not-standard"),
                },
            );
        });
        let standard = t!("vermonter-standard");
        let standard = Button::new(&standard).enabled(*pins != PinChoices::default());
        let play = t!("vermonter-drop-a-pin");
        let play = Button::new(&play).icon(icons::MAP_PIN).look(Look::Primary);
        match widgets::button_row(ui, 40.0, [(standard, false), (play, true)]) {
            Some(false) => *pins = default(),
            pressed => plays = pressed.is_some(),
        }
    });
    intents.write_batch((choices != dealer.choices()).then_some(Intent::Choose(choices)));
    intents.write_batch(plays.then_some(Intent::DropPins));
    Ok(())
}
