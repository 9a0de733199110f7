//! This game's own pages.

mod add_map;
mod join_lesson;
mod learn;
mod lesson_editor;
mod lesson_results;
mod lessons;
mod maps;
mod pin_options;
mod progress;
mod quiz;
mod towns;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::vermonter::Vermonter;

use super::facts::Facts;
use crate::games::vermonter::info::{
    ADD_MAP, FACTS, HAND_IN, JOIN_LESSON, LEARN, LESSONS, MAPS, PIN_OPTIONS, PROGRESS, SYSTEMS,
};
use crate::games::vermonter::input::Intent;
use crate::session::{Guided, RoundIntent, RoundSession};
use crate::ui::{Dialogs, Frame, Paint, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_pages.after(Frame::Input).before(Frame::Play).in_set(SYSTEMS));
    let pages = (
        progress::show.run_if(PROGRESS.is_open()),
        learn::show.run_if(LEARN.is_open()),
        add_map::show.run_if(ADD_MAP.is_open()),
        maps::show.run_if(MAPS.is_open()),
        pin_options::show.run_if(PIN_OPTIONS.is_open()),
        lessons::show.run_if(LESSONS.is_open()),
        join_lesson::show.run_if(JOIN_LESSON.is_open()),
        join_lesson::show_hand_in.run_if(HAND_IN.is_open()),
        show_facts.run_if(FACTS.is_open()),
    );
    app.add_systems(EguiPrimaryContextPass, pages.chain().in_set(Paint::Dialogs).in_set(SYSTEMS));
}

fn open_pages(
    mut intents: MessageReader<Intent>,
    mut dialogs: ResMut<Dialogs>,
    (session, guided): (Res<RoundSession<Vermonter>>, Res<Guided>),
) {
    for intent in intents.read() {
        match *intent {
            Intent::Open(page) => dialogs.open(page),
            Intent::Round(RoundIntent::Start)
                if guided.by_lesson && !guided.by_room && session.ended().is_some() =>
            {
                dialogs.open(HAND_IN)
            }
            Intent::Practise | Intent::DropPins | Intent::ChooseMap(_) => dialogs.close_page(),
            _ => {}
        }
    }
}

/// Where the result's card has no room for them.
fn show_facts(mut contexts: EguiContexts, mut dialogs: ResMut<Dialogs>, facts: Facts) -> Result {
    dialogs.show_page(contexts.ctx_mut()?, 400.0, |ui, height| {
        widgets::scroll(ui, height, |ui| facts.show(ui))
    });
    Ok(())
}
