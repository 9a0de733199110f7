//! The page that exports and imports all saved data.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{Dialogs, Page};
use crate::Frame;
use crate::platform::files::Files;
use crate::shell::theme::icons;
use crate::shell::widgets::{self, Button};
use crate::shell::{FileField, Saves, Waker, archive, clock};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>();
    app.add_systems(Update, (take_dropped_path, import_picked_file).before(Frame::Play));
}

#[derive(Resource, Default)]
pub(super) struct Desk {
    file: FileField,
    report: Option<Result<String, String>>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut desk): (ResMut<Dialogs>, ResMut<Desk>),
    mut saves: Saves,
    (files, waker): (Res<Files>, Res<Waker>),
) -> Result {
    desk.report.take_if(|_| dialogs.just_opened());
    dialogs.show_page(contexts.ctx_mut()?, 480.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            widgets::caption(ui, "Export");
            widgets::muted(
                ui,
                "All your rounds, saved games and settings in one file, to keep or to take to another device.",
            );
            if ui.add(Button::new("Export").icon(icons::DOWNLOAD_SIMPLE)).clicked() {
                let export = saves.export();
                let offered =
                    files.offer(&format!("geo-vermonter-{}", clock::today()), "json", &export.json);
                desk.report = Some(offered.map(|place| format!("{export} {place}")));
            }
            ui.add_space(8.0);
            widgets::caption(ui, "Import");
            widgets::muted(ui, "Adds a file's rounds and saved games to yours. Nothing here is replaced or lost.");
            desk.file.show(ui, "Import", archive::MAX_BYTES, &waker);
            match &desk.report {
                Some(Ok(report)) => widgets::report(ui, report),
                Some(Err(cause)) => widgets::complaint(ui, cause),
                None => {}
            }
        });
    });
    Ok(())
}

fn take_dropped_path(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    mut desk: ResMut<Desk>,
) {
    // Another page may want the file.
    let wanted = dialogs.page.is_none_or(|page| page == Page::SAVED_DATA);
    if drops.read().filter(|drop| wanted && desk.file.take_drop(drop)).count() > 0 {
        dialogs.open(Page::SAVED_DATA);
    }
}

fn import_picked_file(mut desk: ResMut<Desk>, mut saves: Saves) {
    let Some(file) = desk.file.collect() else { return };
    let imported = file.and_then(|bytes| saves.import(&bytes));
    desk.report = Some(imported.map_err(|cause| format!("Nothing was imported: {cause}")));
}
