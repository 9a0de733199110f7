//! The dialog that asks where the start is.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_rules::vermonter::{Action, Leg};

use super::picker::{Picker, Question};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::wording;
use crate::map::KnownTowns;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Dialog, Look};

/// The line of explanation above the list, and the buttons below it.
const TRIM_HEIGHT: f32 = 116.0;
const BUTTONS_HEIGHT: f32 = 54.0;

pub(super) fn reset(mut commands: Commands) {
    commands.insert_resource(Picker::default());
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, towns): (RoundView, Res<KnownTowns>),
    mut picker: ResMut<Picker>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(game) = shown.playing() else { return Ok(()) };
    let question = Question {
        challenge: game.setup().challenge,
        ruled_out: game.leg().wrong_guesses(),
        lines: towns.lines(),
    };
    let mut confirmed = None;
    let dialog = Dialog { title: wording::question(question.challenge), width: 660.0 };
    let closed = dialog.show(contexts.ctx_mut()?, |ui, height| {
        let is_short = height - TRIM_HEIGHT < Picker::LEAST_WITH_MAP;
        if !is_short {
            let cost = Leg::WRONG_GUESS_COST;
            widgets::muted(
                ui,
                format!(
                    "This is about your starting spot, the red pin. A wrong guess costs {cost}."
                ),
            );
        }
        let room = height - if is_short { BUTTONS_HEIGHT } else { TRIM_HEIGHT };
        confirmed = picker.show(ui, &question, room, !is_short).then_some(true);
        ui.add_space(4.0);
        let guess =
            Button::new("Guess").key("Enter").look(Look::Primary).enabled(picker.chosen.is_some());
        confirmed = confirmed.or(widgets::button_row(
            ui,
            40.0,
            [(Button::new("Cancel").key("Esc"), false), (guess, true)],
        ));
    });
    intents.write_batch(match confirmed {
        Some(true) if !closed => picker.chosen.map(|answer| Intent::Act(Action::Guess(answer))),
        None if !closed => None,
        _ => Some(Intent::CancelGuess),
    });
    Ok(())
}
