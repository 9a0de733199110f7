//! The pages that the nav bar does not show.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::shell::nav::HiddenLinks;
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    links: Res<HiddenLinks>,
) -> Result {
    let mut chosen = None;
    dialogs.show_page(contexts.ctx_mut()?, 380.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            // Two abreast, so that all are in sight on a short screen.
            for pages in links.chunks(2) {
                let titles: Vec<_> = pages.iter().map(|page| page.title.to_string()).collect();
                let buttons = pages
                    .iter()
                    .zip(&titles)
                    .map(|(&page, title)| (Button::new(title).icon(page.icon), page));
                chosen = chosen.or(widgets::button_row(ui, 48.0, buttons));
            }
        });
    });
    chosen.into_iter().for_each(|page| dialogs.open(page));
    Ok(())
}
