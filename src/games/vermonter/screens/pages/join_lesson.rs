//! A pupil's way into a lesson, and out of it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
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
                true => "drop a pin where you think it is".to_owned(),
                false => format!("name its {}", setup.noun()),
            };
            let places = widgets::count(setup.spots.len(), "place", "places");
            let limit = setup.terms.as_ref().and_then(|terms| terms.seconds);
            let limit = limit
                .map(|seconds| format!(" You have {seconds} seconds at each."))
                .unwrap_or_default();
            ui.label(format!(
                "{places} in {}. At each, look around and {task}.{limit}",
                setup.map_name()
            ));
            widgets::caption(ui, "Your name, for your teacher");
            is_named =
                form.show(ui, ["Your name", "Begin"], |name| arrival.admit(name, &mut saves));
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
            widgets::heading(
                ui,
                format!("{}: {}", code.name, wording::points(round.standing().score)),
                18.0,
            );
            widgets::muted(
                ui,
                "Copy this code, and send it to your teacher. It stays under Previous Games too.",
            );
            widgets::share_box(ui, &code, None);
        });
        leaves = widgets::button_row(ui, 38.0, [(Button::new("Leave the Lesson"), ())]).is_some();
    });
    if leaves {
        session.round.take_if(|round| round.is_over());
        dialogs.close_page();
    }
    Ok(())
}
