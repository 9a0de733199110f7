//! Where the bars, the map and a card go.

use bevy_egui::egui::{self, Align2, Area, Context, Order, Ui};

use crate::ui::theme::Palette;
use crate::ui::{Dialogs, game_area, widgets};

const CARD_WIDTH: f32 = 350.0;

const TOOLBAR_HEIGHT: f32 = 60.0;

pub(super) struct Layout {
    pub(super) top_bar: egui::Rect,
    pub(super) map: egui::Rect,
    pub(super) toolbar: egui::Rect,
    pub(super) narrow: bool,
}

impl Layout {
    pub(super) fn of(context: &Context) -> Self {
        let bounds = game_area(context);
        let narrow = bounds.width() < widgets::NARROW;
        let (top_bar, rest) =
            bounds.split_top_bottom_at_y(bounds.top() + if narrow { 96.0 } else { 60.0 });
        let (map, toolbar) = rest.split_top_bottom_at_y(rest.bottom() - TOOLBAR_HEIGHT);
        Self { top_bar, map, toolbar, narrow }
    }

    /// On a short screen a card needs the top bar's height too, and keeps clear of the cash.
    pub(super) fn card_room(&self) -> egui::Rect {
        let room = self.map.shrink(10.0);
        match (self.narrow, self.map.height() < 320.0) {
            (true, _) => room.split_top_bottom_at_fraction(0.38).1,
            (false, true) => {
                room.with_min_x(room.right() - CARD_WIDTH).with_min_y(self.top_bar.top() + 6.0)
            }
            (false, false) => room.with_max_x(room.left() + CARD_WIDTH),
        }
    }

    /// The part of the map that a card leaves.
    pub(super) fn beside_card(&self) -> egui::Rect {
        match self.card_room() {
            card if self.narrow => self.map.with_max_y(card.top()),
            card if card.center().x < self.map.center().x => self.map.with_min_x(card.right()),
            card => self.map.with_max_x(card.left()),
        }
    }

    /// A card over the map: at its side, or along its foot on a phone. `contents` is told how tall it may be.
    pub(super) fn card(
        &self,
        context: &Context,
        dialogs: &Dialogs,
        name: &str,
        contents: impl FnOnce(&mut Ui, f32),
    ) {
        let room = self.card_room();
        let (width, height) = room.size().into();
        let area = Area::new(egui::Id::new(name))
            .order(Order::Background)
            .fade_in(false)
            .pivot(Align2::LEFT_BOTTOM);
        area.fixed_pos(room.left_bottom()).show(context, |ui| {
            widgets::names::group(ui, egui::accesskit::Role::Group, name);
            dialogs.disable_beneath(ui);
            widgets::card_frame(Palette::of(context)).inner_margin(12).show(ui, |ui| {
                ui.set_width(width - 26.0);
                contents(ui, height - 26.0);
            });
        });
    }
}

/// A card's title, with the button that closes it. Returns whether that was pressed.
pub(super) fn card_heading(ui: &mut Ui, title: &str) -> bool {
    let row = ui.horizontal(|ui| {
        widgets::heading(ui, title, 20.0);
        widgets::close_button(ui, "Close")
    });
    row.inner
}
