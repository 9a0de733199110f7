//! The screens, each gated by a state. They read the round and send intents.

mod ending;
mod front;
mod playing;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::maze::Maze;

use super::input::Intent;
use super::phase::Phase;
use super::{Gallery, OwnSystems};
use crate::Paint;
use crate::shell::{Dialogs, RoundIntent, RoundSession, stage, widgets};

const CARD_WIDTH: f32 = 420.0;
const NIGHT: Color32 = Color32::from_rgba_premultiplied(9, 9, 13, 235);

pub(super) fn plugin(app: &mut App) {
    let in_the_maze = |phase: Res<State<Phase>>| {
        matches!(**phase, Phase::Playing | Phase::Ending | Phase::Replay)
    };
    let screens = (
        front::show_home.run_if(in_state(Phase::Home)),
        front::show_options.run_if(in_state(Phase::Options)),
        playing::show.run_if(in_the_maze),
        ending::show.run_if(in_state(Phase::Ended)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Paint::Panels).in_set(OwnSystems));
}

/// What every screen here draws with.
#[derive(SystemParam)]
struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    session: Res<'w, RoundSession<Maze>>,
    gallery: Res<'w, Gallery>,
    dialogs: Res<'w, Dialogs>,
    intents: MessageWriter<'w, Intent>,
    rounds: MessageWriter<'w, RoundIntent>,
}

/// The whole stage, and the part of it that a card over a picture takes.
fn stage_and_card(context: &egui::Context) -> (egui::Rect, egui::Rect) {
    let stage = stage(context);
    let inside = stage.shrink(if stage.size().min_elem() < 600.0 { 10.0 } else { 24.0 });
    (stage, inside.with_max_x(inside.right().min(inside.left() + CARD_WIDTH)))
}

/// Whether a card will scroll, so that what matters most must come first.
fn is_short(context: &egui::Context) -> bool {
    context.content_rect().height() < 660.0
}

fn card(context: &egui::Context, dialogs: &Dialogs, contents: impl FnOnce(&mut Ui)) {
    let (_, room) = stage_and_card(context);
    let frame = egui::Frame::new().fill(NIGHT).stroke((1.0, Color32::from_gray(58)));
    frame.corner_radius(14).inner_margin(20).show(
        &mut dialogs.region_beneath(context, "card", room),
        |ui| {
            widgets::scroll(ui, room.height() - 42.0, contents);
        },
    );
}
