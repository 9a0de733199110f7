//! Rows of buttons.

use bevy_egui::egui::Ui;

use super::button::Button;

/// Buttons of one width that fill a row. Returns the value of the one clicked.
pub(crate) fn button_row<'a, T>(
    ui: &mut Ui,
    height: f32,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let gap = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (button, value) in buttons {
            if ui.add(button.width(width).height(height)).clicked() {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// A row of choices that wraps, of which one is made. Returns whether that changed.
pub(crate) fn tabs<'a>(
    ui: &mut Ui,
    chosen: &mut usize,
    titles: impl IntoIterator<Item = &'a str>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for (index, title) in titles.into_iter().enumerate() {
            if ui.add(Button::new(title).chosen(index == before).height(36.0)).clicked() {
                *chosen = index;
            }
        }
    });
    *chosen != before
}
