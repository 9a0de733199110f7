//! Lays tiles out as sprites. They sit in screen coordinates, which are small enough for `f32`.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use geo_vermonter_atlas::TileId;

use super::camera::MapCamera;
use super::layers::{Layer, MapRequest, Tiles};
use super::textures::Textures;
use super::tiles::scheduler::{Key, ancestors};
use super::view::{View, point};
use crate::ui::{Frame, theme, to_world};

/// Past this many zooms out, a tile has less than a pixel to offer.
const MOST_ENLARGED: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_tiles, tint_gaps.run_if(|request: Res<MapRequest>| request.in_use))
            .in_set(Frame::Draw),
    );
}

#[derive(Component)]
struct TileSprite;

fn lay_tiles(
    mut commands: Commands,
    (tiles, request, camera): (Res<Tiles>, Res<MapRequest>, Res<MapCamera>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut laid: Query<(Entity, &mut Sprite, &mut Transform), With<TileSprite>>,
) {
    let textures = tiles.of(request.layer);
    let (source, view) = (textures.shown(), camera.shown());
    let middle = DVec2::new(camera.room().center().x.into(), camera.room().center().y.into());
    let mut laid = laid.iter_mut();
    let wanted = view.tiles().into_iter().chain(finer_tiles(textures, source, &camera));
    for tile in wanted.filter(|_| request.in_use) {
        let Some(mut sprite) = best_picture(textures, source, tile) else { continue };
        let place = place_of(tile, view, middle, window.scale_factor().into());
        sprite.custom_size = Some(place.size());
        let center = to_world(&window, <[f32; 2]>::from(place.center()).into());
        let transform = Transform::from_translation(center.extend(tile.z.into()));
        match laid.next() {
            Some((_, mut old, mut old_transform)) => (*old, *old_transform) = (sprite, transform),
            None => _ = commands.spawn((TileSprite, Name::new("Tile"), sprite, transform)),
        }
    }
    for (spare, ..) in laid {
        commands.entity(spare).despawn();
    }
}

/// While pulling back, the sharp tiles that were just on screen stay in sight as they shrink.
fn finer_tiles(textures: &Textures, source: usize, camera: &MapCamera) -> Vec<TileId> {
    let level = camera.shown().level;
    if level == camera.goal().level {
        return Vec::new();
    }
    let finer = |key: &&Key| key.source == source && (level + 1..=level + 3).contains(&key.tile.z);
    textures.loaded.keys().filter(finer).map(|key| key.tile).collect()
}

/// The tile itself, or the part of its nearest loaded ancestor that covers it.
fn best_picture(textures: &Textures, source: usize, tile: TileId) -> Option<Sprite> {
    ancestors(tile).take(1 + MOST_ENLARGED).find_map(|held| {
        let (image, side) = textures.loaded.get(&Key { source, tile: held })?;
        let pixels = f64::from(*side) / held.side();
        let corner = (point(tile.corner()) - point(held.corner())) * pixels;
        let rect = Rect::from_corners(corner.as_vec2(), (corner + tile.side() * pixels).as_vec2());
        Some(Sprite { image: image.clone(), rect: Some(rect), ..default() })
    })
}

/// Edges fall on whole device pixels, and neighbours share them: no seam at any display scale.
fn place_of(tile: TileId, view: &View, middle: DVec2, display_scale: f64) -> Rect {
    let snap = |corner| {
        // The nudge keeps edges that all fall on half pixels from rounding both ways.
        let device = (middle + view.offset_of(corner)) * display_scale + 1e-3;
        (device.round() / display_scale).as_vec2()
    };
    let corner = point(tile.corner());
    Rect::from_corners(snap(corner), snap(corner + tile.side()))
}

fn tint_gaps(request: Res<MapRequest>, mut clear: ResMut<ClearColor>) {
    let [red, green, blue] = match request.layer {
        Layer::Imagery => [theme::FOREST.r(), theme::FOREST.g(), theme::FOREST.b()],
        Layer::Chart => geo_vermonter_chart::PAPER,
    };
    clear.0 = Color::srgb_u8(red, green, blue);
}

#[cfg(test)]
mod tests {
    use geo_vermonter_atlas::Position;

    use super::*;

    #[test]
    fn neighbours_meet_on_a_whole_device_pixel_at_any_display_scale() {
        let view = View::glimpse(Position::from_micro(44_260_100, -72_575_400), 18);
        let tile = view.tiles()[0];
        for scale in [1.0, 1.25, 1.37, 2.0] {
            let place = |tile| place_of(tile, &view, DVec2::new(480.5, 372.0), scale);
            let corner = place(tile).max;
            assert_eq!(corner, place(TileId { x: tile.x + 1, y: tile.y + 1, ..tile }).min);
            let device = corner.as_dvec2() * scale;
            assert!(device.abs_diff_eq(device.round(), 1e-3), "{device} at {scale}");
        }
    }
}
