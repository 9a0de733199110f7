//! The nav bar's links, for a window too narrow for them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::shell::nav::Links;
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, Page, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    links: Links,
) -> Result {
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 280.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            // On a short screen the end of the list is out of sight.
            let mut pages = links.all();
            pages.sort_by_key(|&page| page != Page::PLAYERS);
            for page in pages {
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
