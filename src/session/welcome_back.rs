//! The dialog that sums up an absence from an endless game.

use bevy_egui::egui::{Context, Key, Ui};
use geo_vermonter_language::{t, translated};
use geo_vermonter_rules::Millis;
use geo_vermonter_rules::endless::Span;

use crate::ui::widgets;
use crate::ui::widgets::{Button, Dialog, Look};

/// Sums up an absence. Once it is closed, returns whether that was by its button.
pub(crate) fn welcome_back(
    context: &Context,
    away: Millis,
    button: &str,
    contents: impl FnOnce(&mut Ui),
) -> Option<bool> {
    let mut pressed = false;
    let title = t!("absence-title");
    let closed = Dialog { title: &title, width: 380.0 }.show(context, |ui, height| {
        widgets::scroll(ui, height - 52.0, |ui| {
            ui.label(t!("absence-length", length = translated(Span(away))));
            contents(ui);
        });
        let button = Button::new(button).key("Enter").look(Look::Primary);
        pressed = widgets::button_row(ui, 40.0, [(button, ())]).is_some()
            || ui.input(|input| input.key_pressed(Key::Enter));
    });
    (closed || pressed).then_some(pressed)
}
