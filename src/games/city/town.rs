//! The entity under which the whole town stands, and which the camera moves.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::Pos2;
use geo_vermonter_rules::city::City;
use geo_vermonter_rules::endless::Endless;

use super::camera::CityCamera;
use crate::session::ActiveGame;
use crate::ui::{grid_transform, on_grid};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ActiveGame { id: City::ID }), spawn_town);
    // After egui, in which a drag moves the camera, or the town would trail its marks by a frame.
    app.add_systems(
        PostUpdate,
        follow_camera.after(EguiPostUpdateSet::EndPass).before(TransformSystems::Propagate),
    );
}

/// Its units are tiles.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Town;

/// Over the grass and the roads, and in front of all that stands further north.
pub(super) fn standing_at(foot: Pos2) -> (Transform, Anchor) {
    (on_grid(foot, 20.0 + foot.y + foot.x / 1000.0), Anchor::BOTTOM_CENTER)
}

fn spawn_town(mut commands: Commands, mut clear: ResMut<ClearColor>) {
    clear.0 = Color::srgb_u8(0x2C, 0x4A, 0x2E);
    commands.spawn((Town, DespawnOnExit(ActiveGame { id: City::ID })));
}

fn follow_camera(
    mut town: Single<&mut Transform, With<Town>>,
    camera: Res<CityCamera>,
    window: Single<&Window>,
) {
    town.set_if_neq(grid_transform(
        &window,
        camera.room,
        camera.on_map(camera.room.center()),
        camera.tile,
    ));
}
