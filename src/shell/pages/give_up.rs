//! Asks whether the player really means to end a round.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::Dialogs;
use crate::shell::RoundIntent;
use crate::shell::widgets;

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    mut intents: MessageWriter<RoundIntent>,
) -> Result {
    let Some(question) = dialogs.giving_up() else { return Ok(()) };
    let mut answer = None;
    dialogs.show_page(contexts.ctx_mut()?, 340.0, |ui, _| {
        answer = widgets::confirm(ui, question.outcome, ["Keep Playing", question.button]);
    });
    if let Some(is_sure) = answer {
        intents.write_batch(is_sure.then_some(RoundIntent::GiveUp));
        dialogs.close_page();
    }
    Ok(())
}
