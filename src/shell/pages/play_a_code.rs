//! The page that takes a share code.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::t;
use geo_vermonter_rules::{BadCode, Code};

use crate::session::Request;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, TextField};
use crate::ui::{Dialogs, widgets};

/// More than any code, so that one too long is refused and not cut short.
const MAX_CHARS: usize = 20_001;

#[derive(Default)]
pub(super) struct Draft {
    text: String,
    fault: Option<BadCode>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    mut draft: Local<Draft>,
    mut requests: MessageWriter<Request>,
) -> Result {
    if dialogs.just_opened() {
        *draft = Draft::default();
    }
    let mut submitted = false;
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, _| {
        widgets::muted(ui, t!("play-code-help"));
        let (name, play) = (t!("play-code-field"), t!("common-play"));
        let field = TextField::new(&mut draft.text, &name, MAX_CHARS);
        let field = ui.add(field.hint("GV1…").takes_focus());
        draft.fault.take_if(|_| field.changed());
        if let Some(fault) = draft.fault {
            widgets::error_text(ui, fault);
        }
        let play = Button::new(&play).icon(icons::PLAY).key("Enter").look(Look::Primary);
        submitted =
            widgets::button_row(ui, 40.0, [(play, ())]).is_some() || widgets::entered(&field);
    });
    if submitted {
        match draft.text.parse::<Code>() {
            Ok(code) => {
                requests.write(Request::Play(code));
                dialogs.close_page();
            }
            Err(fault) => draft.fault = Some(fault),
        }
    }
    Ok(())
}
