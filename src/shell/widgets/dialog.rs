//! A modal dialog. egui's own would also block the nav bar, which must always work.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Id, Key, Layout, Order, ScrollArea, Sense, Ui, vec2,
};

use geo_vermonter_rules::Millis;
use geo_vermonter_rules::endless::Span;

use super::{Button, Look, NARROW, button_row, card_frame, heading, names};
use crate::shell::stage;
use crate::shell::theme::{Palette, icons};

/// The card's own margins, its title, and a gap to the window's edges.
const TRIM_HEIGHT: f32 = 104.0;

pub(crate) struct Dialog<'a> {
    pub title: &'a str,
    /// Of its contents, where the window allows.
    pub width: f32,
}

impl Dialog<'_> {
    /// `contents` is told how tall it may be. Returns whether the player asked to close it.
    pub(crate) fn show(self, context: &Context, contents: impl FnOnce(&mut Ui, f32)) -> bool {
        let (palette, stage) = (Palette::of(context), stage(context));
        let backdrop = Area::new(Id::new("backdrop"))
            .order(Order::Middle)
            .fixed_pos(stage.min)
            .constrain(false);
        let backdrop = backdrop.fade_in(false).sense(Sense::hover()).show(context, |ui| {
            ui.painter().rect_filled(stage, 0.0, Color32::from_black_alpha(130));
            ui.allocate_rect(stage, Sense::CLICK).clicked()
        });

        let area = Area::new(Id::new(self.title)).order(Order::Foreground).fade_in(false);
        let area = area.anchor(Align2::CENTER_CENTER, vec2(0.0, stage.top() / 2.0));
        let card = area.sense(Sense::CLICK).show(context, |ui| {
            names::group(ui, Role::Dialog, self.title);
            let card = card_frame(palette).show(ui, |ui| {
                ui.set_width(self.width.min(stage.width() - 54.0));
                let closed = self.title_row(ui, stage.width() < NARROW);
                contents(ui, stage.height() - TRIM_HEIGHT);
                closed
            });
            card.inner
        });
        backdrop.inner || card.inner || context.input(|input| input.key_pressed(Key::Escape))
    }

    fn title_row(&self, ui: &mut Ui, narrow: bool) -> bool {
        let row = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 36.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                heading(ui, self.title, if narrow { 20.0 } else { 25.0 });
                let close =
                    Button::new("Close").icon(icons::X).icon_only(true).width(36.0).height(36.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(close).clicked())
                    .inner
            },
        );
        row.inner
    }
}

/// Asks before what cannot be undone. Once it is answered, returns whether to go ahead.
pub(crate) fn confirm(ui: &mut Ui, question: &str, [no, yes]: [&str; 2]) -> Option<bool> {
    ui.label(question);
    let (no, yes) = (Button::new(no).look(Look::Primary), Button::new(yes).look(Look::Danger));
    button_row(ui, 40.0, [(no, false), (yes, true)])
}

/// Sums up an absence. Once it is closed, returns whether that was by its button.
pub(crate) fn welcome_back(
    context: &Context,
    away: Millis,
    button: &str,
    contents: impl FnOnce(&mut Ui),
) -> Option<bool> {
    let mut pressed = false;
    let closed = Dialog { title: "Welcome Back", width: 380.0 }.show(context, |ui, height| {
        scroll(ui, height - 52.0, |ui| {
            ui.label(format!("You were away for {}.", Span(away)));
            contents(ui);
        });
        let button = Button::new(button).key("Enter").look(Look::Primary);
        pressed = button_row(ui, 40.0, [(button, ())]).is_some()
            || ui.input(|input| input.key_pressed(Key::Enter));
    });
    (closed || pressed).then_some(pressed)
}

/// As tall as its contents up to `most`, and then scrolled, by the keyboard too.
pub(crate) fn scroll(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui)) {
    let most = most.max(60.0);
    let area = ScrollArea::vertical().max_height(most).min_scrolled_height(most).animated(false);
    area.auto_shrink([false, true]).show(ui, |ui| {
        scroll_by_keys(ui, most);
        contents(ui);
    });
}

/// Call it inside a scroll area that shows `page` pixels at a time.
pub(crate) fn scroll_by_keys(ui: &Ui, page: f32) {
    let far = 1e7;
    for (key, distance) in [
        (Key::ArrowUp, 60.0),
        (Key::ArrowDown, -60.0),
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::Home, far),
        (Key::End, -far),
    ] {
        if ui.input(|input| input.key_pressed(key)) && !ui.ctx().text_edit_focused() {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}
