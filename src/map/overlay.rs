//! What egui draws as part of the map: the lettering and the credit.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align2, Painter, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::camera::MapCamera;
use super::chart_frame;
use super::chart_labels::ChartLabels;
use super::layers::Tiles;
use super::request::{Inset, Layer, MapRequest, Pane, ShownMap};
use crate::ui::{LanguageInUse, Paint, Settings, theme, widgets};

/// A smaller inset is a part of the main view, and shares its credit.
const ROOM_FOR_CREDIT: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    let in_use = |request: Res<MapRequest>| request.in_use;
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_main, draw_inset).chain().in_set(Paint::Map).run_if(in_use),
    );
}

fn draw_main(
    mut contexts: EguiContexts,
    (tiles, map, settings): (Res<Tiles>, Res<ShownMap>, Res<Settings>),
    (request, camera, inset): (Res<MapRequest>, Res<MapCamera>, Res<Inset>),
    (mut lettering, language): (Local<ChartLabels>, Res<LanguageInUse>),
) -> Result {
    if language.is_changed() {
        *lettering = default();
    }
    let painter = widgets::ground_painter(contexts.ctx_mut()?, camera.room());
    draw_bars(&painter, camera.viewport());
    let painter = painter.with_clip_rect(camera.viewport());
    let (view, layer) = (*camera.shown(), request.layer);
    if view.zoom == camera.goal().zoom {
        let pane = Pane { room: camera.room(), view, layer, names: request.names.clone() };
        let over =
            inset.0.as_ref().map(|inset| inset.room).filter(|&it| camera.room().contains_rect(it));
        let covered: Vec<_> = request.covered.into_iter().chain(over).collect();
        lettering.draw(&painter, (&map, &pane), request.pin, &covered);
    }
    let Some(credit) = tiles.credit(layer) else { return Ok(()) };
    if layer != Layer::Chart {
        draw_credit(&painter, &credit, 11.0);
        return Ok(());
    }
    let sheet = camera.viewport().shrink(chart_frame::FRAME);
    let credit = draw_credit(&painter.with_clip_rect(sheet), &credit, 11.0);
    chart_frame::draw_frame(&painter);
    // On a phone it would hide a corner of the state, and under a tall card only its edge would show.
    if request
        .covered
        .is_none_or(|card| sheet.width() > 600.0 && card.bottom() < credit.top() - 54.0)
    {
        chart_frame::draw_scale(&painter, &camera, credit.top(), settings.units());
    }
    Ok(())
}

fn draw_inset(
    mut contexts: EguiContexts,
    (tiles, map, inset): (Res<Tiles>, Res<ShownMap>, Res<Inset>),
    (mut lettering, language): (Local<ChartLabels>, Res<LanguageInUse>),
) -> Result {
    if language.is_changed() {
        *lettering = default();
    }
    let Some(pane) = &inset.0 else { return Ok(()) };
    let painter = widgets::ground_painter(contexts.ctx_mut()?, pane.room);
    lettering.draw(&painter, (&map, pane), None, &[]);
    if let Some(credit) = tiles.credit(pane.layer).filter(|_| pane.room.width() > ROOM_FOR_CREDIT) {
        draw_credit(&painter, &credit, 9.5);
    }
    Ok(())
}

/// Hides the ground that a very long or tall window would add.
fn draw_bars(painter: &Painter, viewport: egui::Rect) {
    let room = painter.clip_rect();
    for bar in [
        room.with_max_x(viewport.left()),
        room.with_min_x(viewport.right()),
        room.with_max_y(viewport.top()),
        room.with_min_y(viewport.bottom()),
    ] {
        if bar.size().min_elem() >= 1.0 {
            painter.rect_filled(bar, 0.0, theme::FOREST);
        }
    }
}

fn draw_credit(painter: &Painter, credit: &str, size: f32) -> egui::Rect {
    let (room, padding) = (painter.clip_rect(), vec2(8.0, 3.0));
    let width = room.width() - 2.0 * padding.x;
    let text = painter.layout(credit.to_owned(), theme::regular(size), theme::CREAM, width);
    let plate = Align2::RIGHT_BOTTOM.anchor_size(room.right_bottom(), text.size() + 2.0 * padding);
    painter.rect_filled(plate, egui::CornerRadius { nw: 6, ..default() }, theme::SHADE);
    painter.galley(plate.min + padding, text, theme::CREAM);
    widgets::names::painted_text(painter.ctx(), plate, credit);
    plate
}
