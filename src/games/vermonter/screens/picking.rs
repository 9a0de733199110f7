//! Picking a lesson's places on the map.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, vec2};
use geo_vermonter_language::t;

use super::frames::panel_ui;
use crate::games::vermonter::explore::Exploring;
use crate::games::vermonter::info::LESSONS;
use crate::games::vermonter::layout::{CardHeight, Layout};
use crate::games::vermonter::lessons::Lessons;
use crate::games::vermonter::{icons, place_names};
use crate::map::{MapCamera, ShownMap};
use crate::session::SaveData;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{Dialogs, theme, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut lessons, mut saves, mut dialogs): (ResMut<Lessons>, ResMut<SaveData>, ResMut<Dialogs>),
    (exploring, map, camera): (Res<Exploring>, Res<ShownMap>, Res<MapCamera>),
    (layout, mut card): (Res<Layout>, ResMut<CardHeight>),
) -> Result {
    let Some(mut lesson) = lessons.picking().cloned() else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    card.set_if_neq(CardHeight(0.0));
    if let Some(at) = exploring.clicked {
        lessons.refusal = lesson.add(&map, at, "").err().map(|cause| cause.to_string());
        context.request_repaint();
    }
    let painter = widgets::ground_painter(context, layout.map);
    for (number, stop) in (1_u32..).zip(&lesson.stops) {
        let below = camera.on_screen(stop.spot.position) + vec2(0.0, 4.0);
        widgets::pill(
            &painter,
            below,
            Align2::CENTER_TOP,
            &number.to_string(),
            theme::bold(12.0),
            theme::FOREST,
        );
    }

    let mut ui = panel_ui(context, &layout, &dialogs, None);
    widgets::heading(&mut ui, t!("lesson-pick"), 20.0);
    match &lessons.refusal {
        Some(cause) => widgets::error_text(&mut ui, cause),
        None => widgets::muted(&mut ui, t!("lesson-pick-advice")),
    }
    let undo = t!("lesson-remove-last");
    let undo = Button::new(&undo).icon(icons::ARROW_U_UP_LEFT).enabled(!lesson.stops.is_empty());
    match widgets::button_row(
        &mut ui,
        40.0,
        [(undo, false), (Button::new(&t!("vermonter-done")).look(Look::Primary), true)],
    ) {
        Some(true) => dialogs.open(LESSONS),
        Some(false) => _ = lesson.stops.pop(),
        None => {}
    }
    let height = ui.available_height();
    widgets::scroll(&mut ui, height, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, stop) in (1..).zip(&lesson.stops) {
            ui.add(Row::new(number, place_names::answer(&lesson.map, &stop.spot.answer)).small());
        }
    });
    lessons.replace(lesson, &mut saves);
    Ok(())
}
