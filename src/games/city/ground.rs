//! The valley, its roads, and the wood round it. Only what is in sight is spawned.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::pos2;
use geo_vermonter_rules::city::{self, Area, Cell, City, Layer, Placed, Season, TILE_PIXELS};

use super::camera::CityCamera;
use super::info::SYSTEMS;
use super::sheet::Sheet;
use super::tool_state::{Tool, ToolState};
use super::town::{Town, standing_at};
use crate::session::{EndlessSession, Revision};
use crate::ui::{Frame, Reconciler, on_grid};

/// Neighbours overlap by a hair, so that no seam opens between them.
const OVERLAP: f32 = 1.004;
/// What stands this many tiles off screen may reach into it.
const MARGIN: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_scenery.in_set(Frame::Draw).in_set(SYSTEMS));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Scenery {
    placed: Placed,
    is_being_removed: bool,
}

/// All that the scenery depends on.
type Scene = (Entity, Area, Revision, Season, Vec<Cell>);

fn place_scenery(
    mut scenery: Reconciler<Scenery>,
    town: Single<Entity, With<Town>>,
    (session, tools): (Res<EndlessSession<City>>, Res<ToolState>),
    (camera, sheet): (Res<CityCamera>, Res<Sheet>),
    mut shown: Local<Option<Scene>>,
) {
    let (first, last) = (camera.cell_at(camera.room.min), camera.cell_at(camera.room.max));
    let (city, area) = (session.game(), Area { first, last }.widened(MARGIN));
    let scene = Some((*town, area, session.revision(), city.season(), tools.stroke.clone()));
    if *shown == scene {
        return;
    }
    *shown = scene;
    let stroke_of = |tool| if tools.tool == tool { &tools.stroke[..] } else { &[] };
    let wanted = city.scenery(area, stroke_of(Tool::LayRoad)).into_iter().map(|placed| {
        let cell = Cell::new(placed.foot.0 / TILE_PIXELS, (placed.foot.1 - 1) / TILE_PIXELS);
        let is_being_removed =
            placed.layer == Layer::Road && stroke_of(Tool::RemoveRoad).contains(&cell);
        Scenery { placed, is_being_removed }
    });
    scenery.keep(wanted, |Scenery { placed, is_being_removed }| {
        let (mut sprite, place) = show(&sheet, placed);
        sprite.color.set_alpha(if is_being_removed { 0.3 } else { 1.0 });
        (sprite, place, ChildOf(*town))
    });
}

fn show(sheet: &Sheet, placed: Placed) -> (Sprite, (Transform, Anchor)) {
    let Placed { sprite, layer, foot: (x, y), scale, tint: [red, green, blue] } = placed;
    let (foot, piece) = (pos2(x as f32, y as f32) / TILE_PIXELS as f32, sheet.on_map(sprite));
    let scale = scale as f32 / 100.0 * if layer == Layer::Standing { 1.0 } else { OVERLAP };
    let sprite = Sprite {
        color: Color::srgb_u8(red, green, blue),
        custom_size: Some(Vec2::new(piece.size.x, piece.size.y) * scale),
        ..sheet.sprite(piece)
    };
    match layer {
        Layer::Standing => {
            let (mut place, anchor) = standing_at(foot);
            // A sign in a wood would be lost behind the next two rows of trees.
            place.translation.z += if placed.sprite == city::Sprite::ForSale { 3.0 } else { 0.0 };
            (sprite, (place, anchor))
        }
        flat => (sprite, (on_grid(foot, f32::from(flat as u8)), Anchor::BOTTOM_CENTER)),
    }
}
