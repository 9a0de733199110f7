//! The Settings page.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use crate::map::Tiles;
use crate::session::{ActiveGame, GameRegistry, Guided};
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, Page, Settings, Units, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (mut settings, tiles): (ResMut<Settings>, Res<Tiles>),
    (registry, active, guided): (Res<GameRegistry>, Res<State<ActiveGame>>, Res<Guided>),
) -> Result {
    let (mut edited, mut to_saved_data) = (settings.clone(), false);
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            if registry.game(active.id).is_some_and(|game| game.has_maps) {
                if !guided.is_on() {
                    choose_imagery(ui, &tiles, &mut edited);
                }
                let units = [(Units::Kilometres, "Kilometres"), (Units::Miles, "Miles")];
                edited.units =
                    widgets::choice(ui, "Distances", &units, edited.units()).or(edited.units);
            }
            let themes = [(false, "Light"), (true, "Dark")];
            edited.dark = widgets::choice(ui, "Theme", &themes, edited.dark).unwrap_or(edited.dark);
            let motions = [(true, "Glide"), (false, "No motion")];
            edited.motion =
                widgets::choice(ui, "Motion", &motions, edited.motion).unwrap_or(edited.motion);
            ui.add_space(8.0);
            widgets::caption(ui, "Sound");
            widgets::volume(ui, &mut edited);
            let audiences = [(true, "On"), (false, "Off")];
            edited.family = widgets::choice(ui, "Family setting", &audiences, edited.family)
                .unwrap_or(edited.family);
            widgets::muted(ui, "When it is on, offensive words do not score and are not quoted.");
            ui.add_space(8.0);
            widgets::caption(ui, "Saved data");
            to_saved_data = ui.add(Button::new("Export or Import").height(36.0)).clicked();
        });
    });
    settings.set_if_neq(edited);
    if to_saved_data {
        dialogs.open(Page::SAVED_DATA);
    }
    Ok(())
}

fn choose_imagery(ui: &mut Ui, tiles: &Tiles, settings: &mut Settings) {
    if let Some(id) = widgets::choice(ui, "Imagery", &tiles.choices(), &settings.imagery) {
        settings.imagery = id.to_owned();
    }
    widgets::muted(
        ui,
        "If a source fails, the next one stands in. The drawn chart needs no network, and applies from the next round.",
    );
}
