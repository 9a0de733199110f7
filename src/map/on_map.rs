//! Entities that stand at a place on the map.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use geo_vermonter_atlas::Position;

use super::camera::MapCamera;
use crate::ui::{Frame, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_camera.after(Frame::Draw));
}

/// Above every tile, and in this order.
#[derive(Clone, Copy)]
pub(crate) enum MarkLayer {
    Border = 30,
    Areas,
    Lines,
    Player,
    Pins,
}

#[derive(Component, PartialEq)]
#[require(Transform)]
pub(crate) struct OnMap(pub Position);

impl MarkLayer {
    pub(crate) fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, f32::from(self as u8))
    }
}

fn follow_camera(
    camera: Res<MapCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut marks: Query<(&OnMap, &mut Transform)>,
) {
    for (OnMap(position), mut transform) in &mut marks {
        let at = to_world(&window, camera.on_screen(*position));
        transform.translation = at.extend(transform.translation.z);
    }
}
