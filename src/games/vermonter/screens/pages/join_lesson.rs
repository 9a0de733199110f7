//! A pupil's way into a lesson, and out of it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::{t, translated};
use geo_vermonter_rules::Code;
use geo_vermonter_rules::vermonter::Vermonter;

use crate::games::vermonter::pupil::Arrival;
use crate::games::vermonter::wording;
use crate::session::{NameForm, RoundSession, SaveData};
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves, mut arrival): (ResMut<Dialogs>, ResMut<SaveData>, ResMut<Arrival>),
    mut form: Local<NameForm>,
) -> Result {
    let Some((_, setup)) = arrival.lesson.clone() else {
        dialogs.close_page();
        return Ok(());
    };
    if dialogs.just_opened() {
        *form = NameForm::holding(saves.player().name()).taking_focus();
    }
    let mut is_named = false;
    dialogs.show_page(contexts.ctx_mut()?, 420.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            widgets::heading(ui, setup.lesson().map_or("", |lesson| &lesson.title), 20.0);
            let task = match setup.challenge.is_pinned() {
                true => t!("lesson-task-pin"),
                false => t!("lesson-task-name", noun = translated(setup.noun())),
            };
            let extent =
                t!("lesson-extent", count = setup.spots.len(), map = wording::map_name(&setup));
            let limit = setup.terms.as_ref().and_then(|terms| terms.seconds);
            let limit = limit
                .map(|seconds| format!(" {}", t!("lesson-time-limit", seconds)))
                .unwrap_or_default();
            ui.label(format!("{extent} {task}{limit}"));
            widgets::caption(ui, &t!("lesson-name-caption"));
            is_named = form.show(ui, [&t!("lesson-your-name"), &t!("lesson-begin")], |name| {
                arrival.admit(name, &mut saves)
            });
        });
    });
    if is_named {
        dialogs.close_page();
        contexts.ctx_mut()?.request_repaint();
    }
    Ok(())
}

pub(super) fn show_hand_in(
    mut contexts: EguiContexts,
    (mut dialogs, saves): (ResMut<Dialogs>, Res<SaveData>),
    mut session: ResMut<RoundSession<Vermonter>>,
) -> Result {
    let mut leaves = session.ended().is_none();
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        let Some(round) = session.ended() else { return };
        let mut code = Code::of::<Vermonter>(round);
        saves.player().name().clone_into(&mut code.name);
        widgets::scroll(ui, height - 50.0, |ui| {
            let points = wording::points(round.standing().score);
            widgets::heading(ui, t!("lesson-pupil-score", name = code.name, points), 18.0);
            widgets::muted(ui, t!("lesson-send-code"));
            widgets::share_box(ui, &code, None);
        });
        leaves = widgets::button_row(ui, 38.0, [(Button::new(&t!("lesson-leave")), ())]).is_some();
    });
    if leaves {
        session.round.take_if(|round| round.is_over());
        dialogs.close_page();
    }
    Ok(())
}
