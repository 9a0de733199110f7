//! Controls and displays for an amount.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Sense, Slider, Ui, emath::Numeric, vec2};
use geo_vermonter_language::t;
use geo_vermonter_platform::audio::Output;

use super::button::Button;
use super::names;
use super::text::muted;
use crate::ui::settings::Settings;
use crate::ui::theme::{Palette, icons};

/// As wide as there is room. Returns whether it was moved.
pub(crate) fn slider<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    range: RangeInclusive<T>,
) -> bool {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 26.0;
        ui.visuals_mut().selection.bg_fill = ui.visuals().selection.stroke.color;
        ui.add(Slider::new(value, range).show_value(false).trailing_fill(true).smart_aim(false))
    });
    names::edit_node(&shown.inner, |node| {
        node.set_label(name);
        node.set_numeric_value_step(1.0);
    });
    if shown.inner.gained_focus() {
        shown.inner.scroll_to_me(None);
    }
    shown.inner.changed()
}

/// A bar that is this full, from 0 to 1.
pub(crate) fn meter(ui: &mut Ui, share: f32) {
    let palette = Palette::of(ui.ctx());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    ui.painter().rect_filled(rect, 4, palette.line);
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(share.clamp(0.0, 1.0)).0,
        4,
        palette.primary,
    );
}

pub(crate) fn volume(ui: &mut Ui, settings: &mut Settings) {
    if !Output::EXISTS {
        return muted(ui, t!("sound-absent"));
    }
    ui.horizontal(|ui| {
        let (label, icon) = if settings.muted {
            (t!("sound-unmute"), icons::SPEAKER_SLASH)
        } else {
            (t!("sound-mute"), icons::SPEAKER_HIGH)
        };
        settings.muted ^=
            ui.add(Button::new(&label).icon(icon).width(104.0).height(36.0)).clicked();
        settings.muted &= !slider(ui, &t!("sound-volume"), &mut settings.volume, 0..=100);
    });
}
