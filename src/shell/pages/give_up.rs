//! Asks whether the player really means to end a round.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::t;

use crate::session::{GivingUp, RoundIntent, RoundPages};
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, pages): (ResMut<Dialogs>, Res<RoundPages>),
    mut intents: MessageWriter<RoundIntent>,
) -> Result {
    let is_open = |question: &GivingUp| dialogs.page.is_some_and(|it| it.title == question.title);
    let Some(question) = pages.giving_up.filter(is_open) else { return Ok(()) };
    let mut answer = None;
    dialogs.show_page(contexts.ctx_mut()?, 340.0, |ui, _| {
        let (outcome, yes) = (question.outcome.to_string(), question.button.to_string());
        answer = widgets::confirm(ui, &outcome, [&t!("giving-up-no"), &yes]);
    });
    if let Some(is_sure) = answer {
        intents.write_batch(is_sure.then_some(RoundIntent::GiveUp));
        dialogs.close_page();
    }
    Ok(())
}
