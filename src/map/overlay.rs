//! What egui draws as part of the map: the chart's lettering and the credit.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align2, Painter, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::camera::MapCamera;
use super::chart_frame;
use super::chart_labels::ChartLabels;
use super::layers::{Layer, MapRequest, Tiles};
use crate::ui::{Paint, theme, widgets};

const CHART_CREDIT: &str = "Drawn chart. US Census, GeoNames, GSHHG, © OpenStreetMap";

pub(super) fn plugin(app: &mut App) {
    let in_use = |request: Res<MapRequest>| request.in_use;
    app.add_systems(EguiPrimaryContextPass, draw_overlay.in_set(Paint::Map).run_if(in_use));
}

fn draw_overlay(
    mut contexts: EguiContexts,
    (tiles, request, camera): (Res<Tiles>, Res<MapRequest>, Res<MapCamera>),
    mut lettering: Local<ChartLabels>,
) -> Result {
    let painter = widgets::ground_painter(contexts.ctx_mut()?, camera.room());
    draw_bars(&painter, camera.viewport());
    let painter = painter.with_clip_rect(camera.viewport());
    match request.layer {
        Layer::Imagery => {
            if let Some(credit) = tiles.credit() {
                draw_credit(&painter, credit);
            }
        }
        Layer::Chart => {
            lettering.draw(&painter, &camera, &request);
            let sheet = camera.viewport().shrink(chart_frame::FRAME);
            let credit = draw_credit(&painter.with_clip_rect(sheet), CHART_CREDIT);
            chart_frame::draw_frame(&painter);
            // On a phone it would hide a corner of the state.
            if request.covered.is_none() || sheet.width() > 600.0 {
                chart_frame::draw_scale(&painter, &camera, credit.top());
            }
        }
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

fn draw_credit(painter: &Painter, credit: &str) -> egui::Rect {
    let (room, padding) = (painter.clip_rect(), vec2(8.0, 3.0));
    let width = room.width() - 2.0 * padding.x;
    let text = painter.layout(credit.to_owned(), theme::regular(11.0), theme::CREAM, width);
    let plate = Align2::RIGHT_BOTTOM.anchor_size(room.right_bottom(), text.size() + 2.0 * padding);
    painter.rect_filled(plate, egui::CornerRadius { nw: 6, ..default() }, theme::SHADE);
    painter.galley(plate.min + padding, text, theme::CREAM);
    widgets::names::painted_text(painter.ctx(), plate, credit);
    plate
}
