//! Headings, captions and messages.

use bevy_egui::egui::accesskit::Live;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_language::translated;

use super::names;
use crate::ui::theme;
use crate::ui::theme::Palette;

/// Bold text. From a title's size up, a screen reader can jump to it.
pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>, size: f32) {
    let text = text.into();
    let response = ui.label(RichText::new(&text).font(theme::bold(size)));
    if size >= 20.0 {
        names::mark_as_heading(&response, &text);
    }
}

/// Small spaced capitals, to head a figure or a section.
pub(crate) fn caption(ui: &mut Ui, text: &str) {
    let capitals = RichText::new(text.to_uppercase()).font(theme::bold(11.5));
    let response = ui.label(capitals.extra_letter_spacing(1.2).color(Palette::of(ui.ctx()).muted));
    // A screen reader may spell capitals out.
    names::edit_node(&response, |node| node.set_value(text));
}

pub(crate) fn muted(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(14.0).color(Palette::of(ui.ctx()).muted));
}

/// What has just been done.
pub(crate) fn report(ui: &mut Ui, done: &str) {
    let response = ui.label(format!("{} {done}", theme::icons::CHECK_CIRCLE));
    names::edit_node(&response, |node| node.set_live(Live::Polite));
}

/// What went wrong, as a sentence.
pub(crate) fn error_text(ui: &mut Ui, cause: impl ToString) {
    let text = format!("{} {}", theme::icons::WARNING, sentence(cause));
    let response = ui.label(RichText::new(text).size(15.0).color(Palette::of(ui.ctx()).danger));
    names::edit_node(&response, |node| node.set_live(Live::Polite));
}

/// A cause in the player's language, with a capital and a full stop.
pub(crate) fn sentence(cause: impl ToString) -> String {
    let text = translated(cause.to_string());
    let mut letters = text.trim_end_matches('.').chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}
