//! The screens. They read the city and send intents.

mod build_menu;
mod building;
mod citizens;
mod greeting;
mod ground;
mod leavers;
mod marks;
mod statistics;
mod toolbar;
mod top_bar;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Context, Order, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::city::City;

use super::input::Intent;
use super::listing::{CITIZENS, LEAVERS, STATISTICS};
use super::site::Site;
use super::{OwnSystems, Sheet};
use crate::Paint;
use crate::shell::theme::Palette;
use crate::shell::{Dialogs, EndlessSession, stage, widgets};

const CARD_WIDTH: f32 = 350.0;
const TOOLBAR_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let panels =
        (top_bar::show, toolbar::show, toolbar::show_messages, build_menu::show, building::show);
    let dialogs = (
        greeting::show,
        citizens::show.run_if(CITIZENS.is_open()),
        statistics::show.run_if(STATISTICS.is_open()),
        leavers::show.run_if(LEAVERS.is_open()),
    );
    let layers = (
        ground::show.in_set(Paint::Map),
        marks::show.in_set(Paint::Marks),
        panels.chain().in_set(Paint::Panels),
        dialogs.in_set(Paint::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, layers.in_set(OwnSystems));
}

/// What every screen here draws with.
#[derive(SystemParam)]
struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    session: Res<'w, EndlessSession<City>>,
    site: ResMut<'w, Site>,
    sheet: Res<'w, Sheet>,
    dialogs: ResMut<'w, Dialogs>,
    intents: MessageWriter<'w, Intent>,
}

struct Layout {
    top_bar: egui::Rect,
    map: egui::Rect,
    toolbar: egui::Rect,
    narrow: bool,
}

impl Layout {
    fn of(context: &Context) -> Self {
        let stage = stage(context);
        let narrow = stage.width() < widgets::NARROW;
        let (top_bar, rest) =
            stage.split_top_bottom_at_y(stage.top() + if narrow { 96.0 } else { 60.0 });
        let (map, toolbar) = rest.split_top_bottom_at_y(rest.bottom() - TOOLBAR_HEIGHT);
        Self { top_bar, map, toolbar, narrow }
    }

    /// On a short screen a card needs the top bar's height too, and keeps clear of the cash.
    fn card_room(&self) -> egui::Rect {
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
    fn beside_card(&self) -> egui::Rect {
        match self.card_room() {
            card if self.narrow => self.map.with_max_y(card.top()),
            card if card.center().x < self.map.center().x => self.map.with_min_x(card.right()),
            card => self.map.with_max_x(card.left()),
        }
    }

    /// A card over the map: at its side, or along its foot on a phone. `contents` is told how tall it may be.
    fn card(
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
