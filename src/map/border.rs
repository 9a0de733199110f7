//! Vermont's border, over imagery that is seen from afar.

use bevy::prelude::*;
use bevy_egui::egui::Stroke;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_maps::Map;

use super::camera::MapCamera;

use super::on_map::{MarkLayer, OnMap};
use super::request::{Layer, MapRequest, ShownMap};
use crate::ui::{Drawing, Frame, theme, widgets};

/// Closer in than this, the border would be a clue.
const MAX_ZOOM: f64 = 11.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        let first = OnMap(Atlas::vermont().border()[0]);
        commands.spawn((Border, first, Drawing::default(), MarkLayer::Border.transform()));
    });
    app.add_systems(Update, trace_border.in_set(Frame::Draw));
}

#[derive(Component)]
struct Border;

fn trace_border(
    (camera, request, map): (Res<MapCamera>, Res<MapRequest>, Res<ShownMap>),
    border: Single<(&OnMap, &mut Drawing), With<Border>>,
) {
    let (OnMap(first), mut drawing) = border.into_inner();
    let shows = request.in_use
        && map.id() == Map::VERMONT
        && request.layer == Layer::Imagery
        && camera.shown().zoom <= MAX_ZOOM;
    let points = Atlas::vermont().border().iter().map(|&at| camera.offset(*first, at));
    let strokes = [Stroke::new(5.0, theme::SHADE), Stroke::new(2.5, theme::GOLD)];
    let lines = strokes
        .into_iter()
        .filter(|_| shows)
        .map(|stroke| widgets::outline(points.clone(), stroke));
    drawing.set_if_neq(Drawing(lines.collect()));
}
