//! The dialog that asks where the start is. It takes the panel's place, so the pin stays in sight.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Action, Challenge, Leg};

use super::frames::panel_ui;
use super::picker::{Picker, Question};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::shown_map::TownMap;
use crate::games::vermonter::wording;
use crate::ui::widgets::{Button, Dialog, Look};
use crate::ui::{Dialogs, widgets};

const BUTTONS_HEIGHT: f32 = 52.0;
/// With less height than this, the line of explanation gives way to the list.
const ROOM_FOR_NOTE: f32 = 420.0;

pub(super) fn reset(mut commands: Commands) {
    commands.insert_resource(Picker::default());
}

/// What is left when a page takes the dialog's place.
pub(super) fn show_ground(
    mut contexts: EguiContexts,
    layout: Res<Layout>,
    dialogs: Res<Dialogs>,
) -> Result {
    panel_ui(contexts.ctx_mut()?, &layout, &dialogs, None);
    Ok(())
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, towns, layout): (RoundView, Res<TownMap>, Res<Layout>),
    mut picker: ResMut<Picker>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(game) = shown.playing() else { return Ok(()) };
    let (setup, of_towns) = (game.setup(), game.setup().challenge == Challenge::Town);
    let map: &Map = if of_towns { &towns } else { &shown.map };
    let question = Question { map, of_towns, ruled_out: game.leg().wrong_guesses() };
    let (title, mut confirmed) = (wording::question(setup), None);
    let dialog = Dialog { title: &title, width: layout.panel.width() };
    let closed = dialog.show_docked(contexts.ctx_mut()?, layout.panel, |ui, height| {
        if !of_towns && game.leg().spot().answer.on(map).is_none() {
            return widgets::error_text(ui, t!("vermonter-names-not-listed"));
        }
        let bottom = ui.cursor().top() + height;
        if height > ROOM_FOR_NOTE {
            let points = wording::points(game.leg().score());
            let note = match setup.challenge {
                Challenge::Streak => t!("vermonter-guess-ends-streak", points),
                _ => t!("vermonter-guess-costs", cost = Leg::WRONG_GUESS_COST, points),
            };
            widgets::muted(ui, note);
        }
        let room = bottom - ui.cursor().top() - BUTTONS_HEIGHT;
        confirmed = picker.show(ui, &question, room).then_some(true);
        let guess = t!("vermonter-guess");
        let guess =
            Button::new(&guess).key("Enter").look(Look::Primary).enabled(picker.chosen.is_some());
        confirmed = confirmed.or(widgets::button_row(
            ui,
            40.0,
            [(Button::new(&t!("vermonter-cancel")).key("Esc"), false), (guess, true)],
        ));
    });
    intents.write_batch(match confirmed {
        Some(true) if !closed => {
            picker.chosen.clone().map(|answer| Intent::Act(Action::Guess(answer)))
        }
        None if !closed => None,
        _ => Some(Intent::CancelGuess),
    });
    Ok(())
}
