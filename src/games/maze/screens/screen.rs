//! What every screen here draws with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, Ui};
use geo_vermonter_rules::maze::Maze;

use crate::games::maze::art::MazeArt;
use crate::games::maze::input::Intent;
use crate::session::{RoundIntent, RoundSession};
use crate::ui::{Dialogs, game_area, widgets};

const CARD_WIDTH: f32 = 420.0;

pub(super) const NIGHT: Color32 = Color32::from_rgba_premultiplied(9, 9, 13, 235);

#[derive(SystemParam)]
pub(super) struct Screen<'w, 's> {
    pub(super) contexts: EguiContexts<'w, 's>,
    pub(super) session: Res<'w, RoundSession<Maze>>,
    pub(super) art: Res<'w, MazeArt>,
    pub(super) dialogs: Res<'w, Dialogs>,
    pub(super) intents: MessageWriter<'w, Intent>,
    pub(super) rounds: MessageWriter<'w, RoundIntent>,
}

/// The game's whole area, and the part of it that a card over a picture takes.
pub(super) fn area_and_card(context: &egui::Context) -> (egui::Rect, egui::Rect) {
    let bounds = game_area(context);
    let inside = bounds.shrink(if bounds.size().min_elem() < 600.0 { 10.0 } else { 24.0 });
    (bounds, inside.with_max_x(inside.right().min(inside.left() + CARD_WIDTH)))
}

/// Whether a card will scroll, so that what matters most must come first.
pub(super) fn is_short(context: &egui::Context) -> bool {
    context.content_rect().height() < 660.0
}

pub(super) fn card(context: &egui::Context, dialogs: &Dialogs, contents: impl FnOnce(&mut Ui)) {
    let (_, room) = area_and_card(context);
    let frame = egui::Frame::new().fill(NIGHT).stroke((1.0, Color32::from_gray(58)));
    frame.corner_radius(14).inner_margin(20).show(
        &mut dialogs.region_beneath(context, "card", room),
        |ui| {
            widgets::scroll(ui, room.height() - 42.0, contents);
        },
    );
}
