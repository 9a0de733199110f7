//! The Settings page.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{Language, t};

use crate::map::Tiles;
use crate::session::{ActiveGame, GameRegistry, Guided};
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, Page, Settings, SystemLocale, Units, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (mut settings, tiles, system): (ResMut<Settings>, Res<Tiles>, Res<SystemLocale>),
    (registry, active, guided): (Res<GameRegistry>, Res<State<ActiveGame>>, Res<Guided>),
) -> Result {
    let (mut edited, mut to_saved_data) = (settings.clone(), false);
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            choose_language(ui, &system, &mut edited);
            if registry.game(active.id).is_some_and(|game| game.has_maps) {
                if !guided.is_on() {
                    choose_imagery(ui, &tiles, &mut edited);
                }
                let units = [
                    (Units::Kilometres, t!("settings-kilometres")),
                    (Units::Miles, t!("settings-miles")),
                ];
                edited.units =
                    widgets::choice(ui, &t!("settings-distances"), &units, edited.units())
                        .or(edited.units);
            }
            // Side by side, so that the whole page is in sight on a laptop.
            ui.columns_const(|[left, right]| {
                let themes = [(false, t!("settings-light")), (true, t!("settings-dark"))];
                edited.dark = widgets::choice(left, &t!("settings-theme"), &themes, edited.dark)
                    .unwrap_or(edited.dark);
                let motions = [(true, t!("settings-glide")), (false, t!("settings-no-motion"))];
                edited.motion =
                    widgets::choice(right, &t!("settings-motion"), &motions, edited.motion)
                        .unwrap_or(edited.motion);
            });
            ui.add_space(8.0);
            widgets::caption(ui, &t!("settings-sound"));
            widgets::volume(ui, &mut edited);
            let audiences = [(true, t!("settings-on")), (false, t!("settings-off"))];
            edited.family = widgets::choice(ui, &t!("settings-family"), &audiences, edited.family)
                .unwrap_or(edited.family);
            widgets::muted(ui, t!("settings-family-help"));
            ui.add_space(8.0);
            widgets::caption(ui, &t!("settings-saved-data"));
            to_saved_data = ui.add(Button::new(&t!("transfer-open")).height(36.0)).clicked();
        });
    });
    settings.set_if_neq(edited);
    if to_saved_data {
        dialogs.open(Page::SAVED_DATA);
    }
    Ok(())
}

fn choose_language(ui: &mut Ui, system: &SystemLocale, settings: &mut Settings) {
    let languages: Vec<_> = Language::ALL.iter().map(|&it| (it, it.name)).collect();
    let current = settings.language(&system.0);
    if let Some(chosen) = widgets::choice(ui, &t!("settings-language"), &languages, current) {
        settings.language = Some(chosen.tag.to_owned());
    }
    if current != Language::ENGLISH {
        widgets::muted(ui, t!("settings-language-note"));
    }
}

fn choose_imagery(ui: &mut Ui, tiles: &Tiles, settings: &mut Settings) {
    let (title, current) = (t!("settings-imagery"), settings.imagery.clone());
    if let Some(id) = widgets::choice(ui, &title, &tiles.choices(), current.as_str()) {
        settings.imagery = id.to_owned();
    }
    widgets::muted(ui, t!("settings-imagery-help"));
}
