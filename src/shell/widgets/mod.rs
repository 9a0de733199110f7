//! The pieces that every screen is made of.

mod button;
mod copy_button;
mod dialog;
mod gauges;
pub(crate) mod names;
mod plot;
mod sharing;
mod table;
mod text_field;
mod times;

use bevy_egui::egui::accesskit::Live;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{
    self, Align2, Color32, Context, Frame, Id, LayerId, Painter, Pos2, Rect, RichText, Shadow, Ui,
    UiBuilder, Vec2, vec2,
};

use geo_vermonter_saves::tidy_name;

use super::theme::{self, Palette};
pub(crate) use button::{Button, Look};
pub(crate) use copy_button::{copy_button, report_copy};
pub(crate) use dialog::{Dialog, confirm, scroll, scroll_by_keys, welcome_back};
pub(crate) use gauges::{meter, slider, volume};
pub(crate) use geo_vermonter_text::count;
pub(crate) use plot::Plot;
pub(crate) use sharing::pass_on;
pub(crate) use table::{Row, empty_list, line, row_with_buttons};
pub(crate) use text_field::{Holds, TextField, entered};
pub(crate) use times::{clock_time, month};

/// Windows narrower than this are laid out as for a phone.
pub(crate) const NARROW: f32 = 760.0;

/// A `Ui` in a fixed part of the window, under any dialog.
pub(crate) fn region(context: &Context, id: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
    let mut ui = Ui::new(context.clone(), Id::new(id), builder);
    ui.set_clip_rect(context.content_rect());
    ui
}

/// Paints over the sprites and under the panels.
pub(crate) fn ground_painter(context: &Context, clip: Rect) -> Painter {
    Painter::new(context.clone(), LayerId::background(), clip)
}

/// Covers the game's part of the window with paper, and returns it.
pub(crate) fn paper_stage(context: &Context) -> Rect {
    let stage = super::stage(context);
    ground_painter(context, stage).rect_filled(stage, 0.0, Palette::of(context).paper);
    stage
}

/// Fills a region with a flat card, and returns the room inside it.
pub(crate) fn panel(mut region: Ui) -> Ui {
    let (rect, palette) = (region.max_rect(), Palette::of(region.ctx()));
    region.painter().rect(rect, 12, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    let margin = if rect.height() < 300.0 { 10.0 } else { 14.0 };
    let mut inside = region.new_child(UiBuilder::new().max_rect(rect.shrink(margin)));
    inside.shrink_clip_rect(rect.shrink(2.0));
    inside
}

/// A flat card as wide as there is room, for one entry of a list.
pub(crate) fn tile(
    ui: &mut Ui,
    stands_out: bool,
    contents: impl FnOnce(&mut Ui),
) -> egui::Response {
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new()
        .fill(palette.card)
        .stroke((2.0, if stands_out { palette.primary } else { palette.line.gamma_multiply(0.6) }));
    let shown = frame.corner_radius(10).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        contents(ui);
    });
    shown.response
}

/// Bold text. From a title's size up, a screen reader can jump to it.
pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>, size: f32) {
    let text = text.into();
    let response = ui.label(RichText::new(&text).font(theme::bold(size)));
    if size >= 20.0 {
        names::mark_as_heading(&response, &text);
    }
}

pub(crate) fn card_frame(palette: &Palette) -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(70) };
    let frame = Frame::new().fill(palette.card).stroke((1.0, palette.line)).shadow(shadow);
    frame.corner_radius(14).inner_margin(18)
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

/// A name from a code, which may have none.
pub(crate) fn shown_name(name: &str) -> String {
    Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or("Anonymous".to_owned())
}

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

/// What has just been done.
pub(crate) fn report(ui: &mut Ui, done: &str) {
    let response = ui.label(format!("{} {done}", theme::icons::CHECK_CIRCLE));
    names::edit_node(&response, |node| node.set_live(Live::Polite));
}

/// What went wrong, as a sentence.
pub(crate) fn complaint(ui: &mut Ui, cause: impl ToString) {
    let text = format!("{} {}", theme::icons::WARNING, sentence(cause));
    let response = ui.label(RichText::new(text).size(15.0).color(Palette::of(ui.ctx()).danger));
    names::edit_node(&response, |node| node.set_live(Live::Polite));
}

/// A cause, with a capital and a full stop.
pub(crate) fn sentence(cause: impl ToString) -> String {
    let mut text = cause.to_string().trim_end_matches('.').to_owned() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Cream text on a rounded plate, legible over any imagery.
pub(crate) fn pill(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: egui::FontId,
    fill: Color32,
) -> Rect {
    let padding = vec2(0.8, 0.4) * font.size;
    let width = (painter.clip_rect().width() - 60.0).min(560.0);
    let lines = painter.layout(text.to_owned(), font, theme::CREAM, width);
    let plate = anchor.anchor_size(at, lines.size() + 2.0 * padding);
    painter.rect_filled(plate, theme::RADIUS, fill);
    painter.galley(plate.min + padding, lines, theme::CREAM);
    names::painted_text(painter.ctx(), plate, text);
    plate
}

/// A closed line through many close points, such as a border.
pub(crate) fn outline(painter: &Painter, points: impl Iterator<Item = Pos2>, stroke: egui::Stroke) {
    let mut points: Vec<_> = points.collect();
    points.extend(points.first().copied());
    points.dedup_by(|next, kept| next.distance_sq(*kept) < 2.0);
    // egui blunts sharp corners only in open lines; in closed ones they become long spikes.
    painter.line(points, stroke);
}

/// Text with a rim, which keeps it clear of the lines under it.
pub(crate) fn haloed(painter: &Painter, text: TextShape, halo: Color32) {
    for eighth in 0..8_u8 {
        let shift = Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4) * 1.45;
        let rim = TextShape { pos: text.pos + shift, ..text.clone() };
        painter.add(rim.with_override_text_color(halo));
    }
    painter.add(text);
}
