//! What egui draws as part of the map: the state's border, the chart's lettering, and the credit.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_atlas::Atlas;

use super::chart_labels::Lettering;
use super::{Itinerary, Layer, MapCamera, Tiles, chart_furniture};
use crate::Paint;
use crate::shell::{theme, widgets};

const CHART_CREDIT: &str = "Drawn chart. US Census, GeoNames, GSHHG, © OpenStreetMap";
/// Closer in than this, the border would be a clue.
const BORDER_MAX_ZOOM: f64 = 11.0;

pub(super) fn plugin(app: &mut App) {
    let in_use = |itinerary: Res<Itinerary>| itinerary.in_use;
    app.add_systems(EguiPrimaryContextPass, draw_overlay.in_set(Paint::Map).run_if(in_use));
}

fn draw_overlay(
    mut contexts: EguiContexts,
    (tiles, itinerary, camera): (Res<Tiles>, Res<Itinerary>, Res<MapCamera>),
    mut lettering: Local<Lettering>,
) -> Result {
    let painter = widgets::ground_painter(contexts.ctx_mut()?, camera.room());
    draw_bars(&painter, camera.viewport());
    let painter = painter.with_clip_rect(camera.viewport());
    match itinerary.layer {
        Layer::Imagery => {
            draw_border(&painter, &camera);
            if let Some(credit) = tiles.credit() {
                draw_credit(&painter, credit);
            }
        }
        Layer::Chart => {
            lettering.draw(&painter, &camera, &itinerary);
            let sheet = camera.viewport().shrink(chart_furniture::FRAME);
            let credit = draw_credit(&painter.with_clip_rect(sheet), CHART_CREDIT);
            chart_furniture::draw_frame(&painter);
            // On a phone it would hide a corner of the state.
            if itinerary.covered.is_none() || sheet.width() > 600.0 {
                chart_furniture::draw_scale(&painter, &camera, credit.top());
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

fn draw_border(painter: &Painter, camera: &MapCamera) {
    if camera.shown().zoom > BORDER_MAX_ZOOM {
        return;
    }
    for stroke in [Stroke::new(5.0, theme::SHADE), Stroke::new(2.5, theme::GOLD)] {
        let border = Atlas::vermont().border().iter().map(|&at| camera.on_screen(at));
        widgets::outline(painter, border, stroke);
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
