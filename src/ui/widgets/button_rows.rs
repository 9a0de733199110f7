//! Rows of buttons.

use bevy_egui::egui::{Ui, accesskit::Role};

use super::button::Button;
use super::names;
use super::text::caption;

/// Buttons that fill a row, at one width unless a long label would then be much shrunk. Returns the value of the one clicked.
pub(crate) fn button_row<'a, T>(
    ui: &mut Ui,
    height: f32,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_width() - gap * buttons.len().saturating_sub(1) as f32;
    let (share, needs) =
        (room / buttons.len() as f32, buttons.iter().map(|(it, _)| it.least_width(ui)));
    let needs = Vec::from_iter(needs);
    let (is_even, needed) =
        (needs.iter().all(|&need| need <= share * 1.1), needs.iter().sum::<f32>());
    let mut clicked = None;
    ui.horizontal(|ui| {
        for ((button, value), need) in buttons.into_iter().zip(&needs) {
            let width = if is_even { share } else { room * need / needed };
            if ui.add(button.width(width.floor()).height(height)).clicked() {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// A row of choices that wraps, of which one is made. Returns whether that changed.
pub(crate) fn tabs(
    ui: &mut Ui,
    chosen: &mut usize,
    titles: impl IntoIterator<Item = impl AsRef<str>>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for (index, title) in titles.into_iter().enumerate() {
            if ui.add(Button::new(title.as_ref()).chosen(index == before).height(36.0)).clicked() {
                *chosen = index;
            }
        }
    });
    *chosen != before
}

/// A titled row of choices, of which the first stands for any unknown one. Returns the one clicked.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    choices: &[(T, impl AsRef<str>)],
    current: T,
) -> Option<T> {
    ui.add_space(8.0);
    caption(ui, title);
    let mut chosen = choices.iter().position(|&(value, _)| value == current).unwrap_or(0);
    let changed = ui.scope(|ui| {
        names::group(ui, Role::Group, title);
        tabs(ui, &mut chosen, choices.iter().map(|(_, name)| name.as_ref()))
    });
    changed.inner.then(|| choices[chosen].0)
}
