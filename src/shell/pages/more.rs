//! The nav bar's links, for a window too narrow for them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::shell::nav::Links;
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    links: Links,
) -> Result {
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 280.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            for page in links.all() {
                chosen = chosen.or(widgets::button_row(
                    ui,
                    44.0,
                    [(Button::new(page.title).icon(page.icon), page)],
                ));
            }
        });
    });
    chosen.into_iter().for_each(|page| dialogs.open(page));
    Ok(())
}
