//! The page that exports and imports all saved data.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_saves::{Archive, Imported, Reach, Saves, StoreState};

use crate::session::{ActiveGame, GameRegistry, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::Button;
use crate::ui::{Dialogs, FileField, Frame, Page, PlayerFiles, Waker, widgets};

/// How often the store is asked whether it has taken an import.
const POLL: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>();
    let systems = (take_dropped_path, import_picked_file, await_store).chain();
    app.add_systems(Update, systems.before(Frame::Input));
}

#[derive(Resource, Default)]
pub(super) struct Transfer {
    file: FileField,
    step: Step,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    /// An import is not done until the store has found room for it.
    Storing(Imported),
    Imported(Imported),
    Exported(String),
    Failed(String),
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut transfer): (ResMut<Dialogs>, ResMut<Transfer>),
    mut saves: ResMut<SaveData>,
    (files, waker): (Res<PlayerFiles>, Res<Waker>),
) -> Result {
    let is_storing = matches!(transfer.step, Step::Storing(_));
    if dialogs.just_opened() && !is_storing {
        transfer.step = Step::Idle;
    }
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            if is_storing {
                return widgets::muted(ui, t!("transfer-importing"));
            }
            widgets::caption(ui, &t!("transfer-export"));
            widgets::muted(ui, t!("transfer-export-help"));
            if ui.add(Button::new(&t!("transfer-export")).icon(icons::DOWNLOAD_SIMPLE)).clicked() {
                let export = saves.export(Reach::OpenProfiles);
                let stem = format!("geo-vermonter-{}", clock::today());
                transfer.step = match files.offer(&stem, "json", &export.json) {
                    Ok(place) => {
                        Step::Exported(format!("{} {}", translated(export), translated(place)))
                    }
                    Err(cause) => Step::Failed(cause),
                };
            }
            ui.add_space(8.0);
            widgets::caption(ui, &t!("transfer-import"));
            widgets::muted(ui, t!("transfer-import-help"));
            transfer.file.show(ui, &t!("transfer-import"), Archive::MAX_BYTES, &waker);
            report(ui, &mut transfer.step, &mut saves);
        });
    });
    Ok(())
}

fn report(ui: &mut Ui, step: &mut Step, saves: &mut Saves) {
    match step {
        Step::Idle | Step::Storing(_) => {}
        Step::Exported(report) => widgets::report(ui, report),
        Step::Failed(cause) => widgets::error_text(ui, cause),
        Step::Imported(imported) => {
            widgets::report(ui, &translated(&*imported));
            if imported.has_other_documents()
                && ui.add(Button::new(&t!("transfer-take-theirs"))).clicked()
            {
                saves.take_documents(imported);
            }
        }
    }
}

fn take_dropped_path(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    mut transfer: ResMut<Transfer>,
    (registry, active): (Res<GameRegistry>, Res<State<ActiveGame>>),
) {
    // Another page may want the file, and so may a game that has maps.
    let has_maps = registry.game(active.id).is_some_and(|game| game.has_maps);
    let wanted = dialogs.page.map_or(!has_maps, |page| page == Page::SAVED_DATA);
    if drops.read().filter(|drop| wanted && transfer.file.take_drop(drop)).count() > 0 {
        dialogs.open(Page::SAVED_DATA);
    }
}

fn import_picked_file(mut transfer: ResMut<Transfer>, mut saves: ResMut<SaveData>) {
    let Some(file) = transfer.file.collect() else { return };
    let archive =
        file.and_then(|(_, bytes)| Archive::read(&bytes).map_err(|cause| cause.to_string()));
    transfer.step = match archive {
        Ok(archive) => Step::Storing(saves.import(archive)),
        Err(cause) => Step::Failed(t!("transfer-failed", cause = translated(cause))),
    };
}

fn await_store(mut transfer: ResMut<Transfer>, mut saves: ResMut<SaveData>, waker: Res<Waker>) {
    transfer.step = match (std::mem::take(&mut transfer.step), saves.store_state()) {
        (Step::Storing(imported), StoreState::Writing) => {
            waker.wake_within(POLL);
            Step::Storing(imported)
        }
        (Step::Storing(imported), StoreState::Failing(cause)) => {
            saves.undo_import(imported);
            Step::Failed(t!("transfer-failed", cause = translated(cause)))
        }
        (Step::Storing(imported), _) => Step::Imported(imported),
        (step, _) => step,
    };
}
