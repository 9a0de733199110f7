//! Lays tiles out as sprites. They sit in screen coordinates, which are small enough for `f32`.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui;
use geo_vermonter_atlas::TileId;

use super::camera::MapCamera;
use super::chart_labels::paper;
use super::layers::Tiles;
use super::request::{Inset, Layer, MapRequest, Pane};
use super::textures::Textures;
use super::tiles::scheduler::{Key, ancestors};
use super::view::{View, point};
use crate::ui::{Frame, theme, to_color, to_world};

/// Past this many zooms out, a tile has less than a pixel to offer.
const MOST_ENLARGED: usize = 10;
/// Above the main view, and all that is marked on it.
const INSET_DEPTH: f32 = 60.0;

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
    (tiles, request, camera, inset): (Res<Tiles>, Res<MapRequest>, Res<MapCamera>, Res<Inset>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut laid: Query<(Entity, &mut Sprite, &mut Transform), With<TileSprite>>,
) {
    let (textures, mut wanted) = (tiles.of(request.layer), Vec::new());
    let scale = f64::from(window.scale_factor());
    if request.in_use {
        let all =
            camera.shown().tiles_and_corners().into_iter().chain(finer_tiles(textures, &camera));
        let main = pictures(textures, all, (camera.shown(), camera.room()), scale);
        // With no GPU, what lies under the panel would cost as much as what shows.
        let frame = to_rect(camera.viewport().expand(1.0));
        wanted.extend(main.filter_map(|picture| crop(picture, frame)));
    }
    if let Some(Pane { room, view, layer, .. }) = &inset.0 {
        let frame = to_rect(*room);
        wanted.push((
            Sprite::from_color(gap_colour(*layer), frame.size()),
            frame,
            INSET_DEPTH - 1.0,
        ));
        let inside =
            pictures(tiles.of(*layer), view.tiles_and_corners().into_iter(), (view, *room), scale);
        let raised = inside.map(|(sprite, place, _)| (sprite, place, INSET_DEPTH));
        wanted.extend(raised.filter_map(|picture| crop(picture, frame)));
    }
    let mut laid = laid.iter_mut();
    for (mut sprite, place, depth) in wanted {
        sprite.custom_size = Some(place.size());
        let center = to_world(&window, <[f32; 2]>::from(place.center()).into());
        let transform = Transform::from_translation(center.extend(depth));
        match laid.next() {
            Some((_, mut old, mut old_transform)) => (*old, *old_transform) = (sprite, transform),
            None => _ = commands.spawn((TileSprite, Name::new("Tile"), sprite, transform)),
        }
    }
    for (spare, ..) in laid {
        commands.entity(spare).despawn();
    }
}

/// A sprite, where it goes on the screen, and its depth.
type Picture = (Sprite, Rect, f32);

fn pictures(
    textures: &Textures,
    tiles: impl Iterator<Item = (TileId, DVec2)>,
    (view, room): (&View, egui::Rect),
    display_scale: f64,
) -> impl Iterator<Item = Picture> {
    let (source, middle) =
        (textures.shown(), DVec2::new(room.center().x.into(), room.center().y.into()));
    tiles.filter_map(move |(tile, corner)| {
        let place = place_of((tile, corner), view, middle, display_scale);
        Some((best_picture(textures, source, tile)?, place, tile.z.into()))
    })
}

fn to_rect(room: egui::Rect) -> Rect {
    Rect::new(room.left(), room.top(), room.right(), room.bottom())
}

/// The part of a tile that is inside the frame.
fn crop((mut sprite, place, depth): Picture, frame: Rect) -> Option<Picture> {
    let (kept, whole) = (place.intersect(frame), sprite.rect?);
    let in_picture = |at: Vec2| whole.min + (at - place.min) / place.size() * whole.size();
    sprite.rect = Some(Rect::from_corners(in_picture(kept.min), in_picture(kept.max)));
    (!kept.is_empty()).then_some((sprite, kept, depth))
}

/// While pulling back, the sharp tiles that were just on screen stay in sight as they shrink.
fn finer_tiles(textures: &Textures, camera: &MapCamera) -> Vec<(TileId, DVec2)> {
    let (level, source) = (camera.shown().level, textures.shown());
    if level == camera.goal().level {
        return Vec::new();
    }
    let finer = |key: &&Key| key.source == source && (level + 1..=level + 3).contains(&key.tile.z);
    textures.loaded.keys().filter(finer).map(|key| (key.tile, point(key.tile.corner()))).collect()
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
fn place_of(
    (tile, corner): (TileId, DVec2),
    view: &View,
    middle: DVec2,
    display_scale: f64,
) -> Rect {
    let snap = |corner: DVec2| {
        // The nudge keeps edges that all fall on half pixels from rounding both ways.
        let device = (middle + (corner - view.center) * view.scale()) * display_scale + 1e-3;
        (device.round() / display_scale).as_vec2()
    };
    Rect::from_corners(snap(corner), snap(corner + tile.side()))
}

fn tint_gaps(request: Res<MapRequest>, mut clear: ResMut<ClearColor>) {
    clear.0 = gap_colour(request.layer);
}

fn gap_colour(layer: Layer) -> Color {
    to_color(if layer == Layer::Imagery { theme::FOREST } else { paper() })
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
            let place = |tile: TileId| {
                place_of((tile, point(tile.corner())), &view, DVec2::new(480.5, 372.0), scale)
            };
            let corner = place(tile).max;
            assert_eq!(corner, place(TileId { x: tile.x + 1, y: tile.y + 1, ..tile }).min);
            let device = corner.as_dvec2() * scale;
            assert!(device.abs_diff_eq(device.round(), 1e-3), "{device} at {scale}");
        }
    }
}
