//! A button that copies a text, and says whether that worked.

use bevy_egui::egui::{Context, Id, Ui};
use geo_vermonter_language::t;

use super::button::Button;
use super::names;
use super::names::PageHint;
use crate::ui::theme::icons;

/// The last text that was sent to the clipboard, and whether it got there.
#[derive(Clone, Copy)]
struct LastCopy {
    text: Id,
    done: bool,
}

/// Says "Copied" until something else has been.
pub(crate) fn copy_button(ui: &mut Ui, label: &str, text: &str) {
    let last = ui.data(|data| data.get_temp::<LastCopy>(Id::NULL));
    let (label, icon) = match last.filter(|last| last.text == Id::new(text)) {
        Some(LastCopy { done: true, .. }) => (t!("copy-done"), icons::CHECK),
        Some(_) => (t!("copy-failed"), icons::WARNING),
        None => (label.to_owned(), icons::COPY),
    };
    let response = ui.add(Button::new(&label).icon(icon));
    names::hint_to_page(ui.ctx(), response.id, PageHint::Copies { text: text.to_owned() });
    if response.clicked() {
        ui.ctx().copy_text(text.to_owned());
    }
}

/// For the platform, once it knows.
pub(crate) fn report_copy(context: &Context, text: &str, done: bool) {
    context.data_mut(|data| data.insert_temp(Id::NULL, LastCopy { text: Id::new(text), done }));
}
