//! A modal dialog. egui's own would also block the nav bar, which must always work.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Id, Key, Layout, Order, Rect, ScrollArea, Sense, Ui,
    vec2,
};
use geo_vermonter_language::t;

use super::button::{Button, Look};
use super::button_rows::button_row;
use super::names;
use super::surfaces::{NARROW, card_frame};
use super::text::heading;
use crate::ui::layout::game_area;
use crate::ui::theme::{Palette, icons};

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
        let id = Id::new(self.title);
        self.show_as(id, context, contents)
    }

    /// With an id of its own, it keeps the focus when its title changes language.
    pub(crate) fn show_as(
        self,
        id: Id,
        context: &Context,
        contents: impl FnOnce(&mut Ui, f32),
    ) -> bool {
        let (palette, bounds) = (Palette::of(context), game_area(context));
        let backdrop = Area::new(Id::new("backdrop"))
            .order(Order::Middle)
            .fixed_pos(bounds.min)
            .constrain(false);
        let backdrop = backdrop.fade_in(false).sense(Sense::hover()).show(context, |ui| {
            ui.painter().rect_filled(bounds, 0.0, Color32::from_black_alpha(130));
            ui.allocate_rect(bounds, Sense::CLICK).clicked()
        });

        let area = Area::new(id).order(Order::Foreground).fade_in(false);
        let area = area.anchor(Align2::CENTER_CENTER, vec2(0.0, bounds.top() / 2.0));
        let card = area.sense(Sense::CLICK).show(context, |ui| {
            names::group(ui, Role::Dialog, self.title);
            let card = card_frame(palette).show(ui, |ui| {
                ui.set_width(self.width.min(bounds.width() - 54.0));
                let closed = self.title_row(ui, bounds.width() < NARROW);
                contents(ui, bounds.height() - TRIM_HEIGHT);
                closed
            });
            card.inner
        });
        // It is centred by its size in the frame before, so news that enlarges it needs another.
        let (id, size) = (card.response.id, card.response.rect.size().round());
        if context.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, size), size)) != size
        {
            context.request_repaint();
        }
        backdrop.inner || card.inner || take_escape(context)
    }

    /// Fills a part of the window, and leaves the rest in sight.
    pub(crate) fn show_docked(
        self,
        context: &Context,
        dock: Rect,
        contents: impl FnOnce(&mut Ui, f32),
    ) -> bool {
        let inside =
            dock.shrink2(if dock.width() < 440.0 { vec2(10.0, 6.0) } else { vec2(18.0, 14.0) });
        let area = Area::new(Id::new(self.title)).order(Order::Foreground).fade_in(false);
        let area = area.fixed_pos(inside.min).constrain(false).sense(Sense::CLICK);
        let shown = area.show(context, |ui| {
            names::group(ui, Role::Dialog, self.title);
            ui.painter().with_clip_rect(dock).rect_filled(dock, 0.0, Palette::of(context).card);
            ui.set_width(inside.width());
            let closed = self.title_row(ui, inside.width() < 440.0);
            contents(ui, inside.bottom() - ui.cursor().top());
            closed
        });
        shown.inner || take_escape(context)
    }

    fn title_row(&self, ui: &mut Ui, narrow: bool) -> bool {
        let row = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 36.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                heading(ui, self.title, if narrow { 20.0 } else { 25.0 });
                close_button(ui, &t!("common-close"))
            },
        );
        row.inner
    }
}

/// So that the dialog beneath, if it is drawn later in the frame, does not close too.
fn take_escape(context: &Context) -> bool {
    context.input_mut(|input| input.consume_key(input.modifiers, Key::Escape))
}

/// Asks before what cannot be undone. Once it is answered, returns whether to go ahead.
pub(crate) fn confirm(ui: &mut Ui, question: &str, [no, yes]: [&str; 2]) -> Option<bool> {
    ui.label(question);
    let (no, yes) = (Button::new(no).look(Look::Primary), Button::new(yes).look(Look::Danger));
    button_row(ui, 40.0, [(no, false), (yes, true)])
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

/// The cross at the right of a title's row. Returns whether it was pressed.
pub(crate) fn close_button(ui: &mut Ui, label: &str) -> bool {
    let close = Button::new(label).icon(icons::X).icon_only(true).width(36.0).height(36.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(close).clicked()).inner
}
