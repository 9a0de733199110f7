//! Asking the player for a file: through the system's picker, or natively by its path.

use bevy::window::FileDragAndDrop;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_platform::files::Files;

use super::background_task::BackgroundTask;
use super::redraw::Waker;
use super::widgets::names;
use super::widgets::names::PageHint;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, TextField};

const MAX_PATH_CHARS: usize = 4096;

/// A name, and bytes.
type File = (String, Vec<u8>);

#[derive(Default)]
pub(crate) struct FileField {
    path: String,
    reading: BackgroundTask<Result<Option<File>, String>>,
}

impl FileField {
    /// At most one byte more than `max_bytes` is read.
    pub(crate) fn show(&mut self, ui: &mut Ui, label: &str, max_bytes: usize, waker: &Waker) {
        if Files::TAKES_PATH {
            let (name, hint) = (t!("file-path"), t!("file-path-hint"));
            ui.add(TextField::new(&mut self.path, &name, MAX_PATH_CHARS).hint(&hint));
        }
        let button = ui.add(Button::new(label).icon(icons::UPLOAD_SIMPLE));
        names::hint_to_page(ui.ctx(), button.id, PageHint::PicksFile);
        if button.clicked() {
            self.read(max_bytes, waker);
        }
    }

    /// The file whose path is filled in, or else one that the player picks.
    pub(crate) fn read(&mut self, max_bytes: usize, waker: &Waker) {
        self.reading.begin(waker, Files::pick(self.path.clone(), max_bytes));
    }

    /// Returns whether it was a file being dropped, whose path is then filled in.
    pub(crate) fn take_drop(&mut self, event: &FileDragAndDrop) -> bool {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = event else { return false };
        self.path = path_buf.display().to_string();
        true
    }

    /// The file's name and bytes once they have been read, or why they could not be.
    pub(crate) fn collect(&mut self) -> Option<Result<File, String>> {
        self.reading.collect()?.transpose()
    }
}
