//! The grass, the roads, and the wood round the town. Only what is in sight is spawned.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, vec2};
use geo_vermonter_rules::city::{Cell, City, MAP_SIDE};

use super::camera::{CityCamera, corner};
use super::info::SYSTEMS;
use super::sheet::{Piece, Sheet};
use super::tool_state::{Tool, ToolState};
use super::town::{Town, standing_at};
use crate::session::EndlessSession;
use crate::ui::{Frame, Reconciler, on_grid, to_color, variation};

/// How many tiles of trees surround the map.
const WOOD: i32 = 7;
/// Neighbours overlap by a hair, so that no seam opens between them.
const TILE_SIZE: Option<Vec2> = Some(Vec2::splat(1.004));
pub(super) const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_grass, place_trees, place_roads).in_set(Frame::Draw).in_set(SYSTEMS),
    );
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Grass(Cell);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Tree(Cell);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Road {
    cell: Cell,
    /// A bit for each of [`SIDES`].
    joins: usize,
    is_being_removed: bool,
}

/// With a margin, since what stands a little way off screen may reach into it.
fn cells_in_sight(camera: &CityCamera) -> impl Iterator<Item = Cell> {
    let seen =
        egui::Rect::from_min_max(camera.on_map(camera.room.min), camera.on_map(camera.room.max))
            .expand(4.0);
    let span = |from: f32, to: f32| (from as i32).max(-WOOD)..(to as i32).min(MAP_SIDE + WOOD);
    span(seen.min.y, seen.max.y)
        .flat_map(move |y| span(seen.min.x, seen.max.x).map(move |x| Cell::new(x, y)))
}

fn flat(sheet: &Sheet, piece: Piece, cell: Cell, color: Color, layer: f32) -> (Sprite, Transform) {
    let sprite = Sprite { color, custom_size: TILE_SIZE, ..sheet.sprite(piece) };
    (sprite, on_grid(corner(cell) + vec2(0.5, 0.5), layer))
}

fn place_grass(
    mut grass: Reconciler<Grass>,
    town: Single<Entity, With<Town>>,
    (camera, sheet): (Res<CityCamera>, Res<Sheet>),
) {
    grass.keep(cells_in_sight(&camera).map(Grass), |Grass(cell)| {
        let number = variation(cell.x, cell.y);
        let piece = sheet.grass[usize::from(if number < 24 { 4 + number % 2 } else { number % 4 })];
        (flat(&sheet, piece, cell, to_color(shade(cell, 175)), 0.0), ChildOf(*town))
    });
}

fn place_trees(
    mut trees: Reconciler<Tree>,
    town: Single<Entity, With<Town>>,
    (camera, sheet): (Res<CityCamera>, Res<Sheet>),
) {
    // Those to the south stand back, or they would hide the map's last row.
    let is_clear =
        |cell: &Cell| (0..MAP_SIDE).contains(&cell.x) && (0..=MAP_SIDE).contains(&cell.y);
    let cells =
        cells_in_sight(&camera).filter(|cell| !is_clear(cell) && (cell.x + cell.y) % 2 == 0);
    trees.keep(cells.map(Tree), |Tree(cell)| {
        let number = variation(cell.x, cell.y);
        let foot = corner(cell)
            + vec2(0.3 + f32::from(number % 5) / 10.0, 0.8 + f32::from(number % 3) / 10.0);
        let mut sprite = sheet.sprite(sheet.forest[usize::from(number % 7 % 4)]);
        (sprite.color, sprite.custom_size) =
            (to_color(shade(cell, 255)), sprite.custom_size.map(|size| size * 0.95));
        (sprite, standing_at(foot), ChildOf(*town))
    });
}

/// With those that the player is drawing or rubbing out.
fn place_roads(
    mut roads: Reconciler<Road>,
    town: Single<Entity, With<Town>>,
    (session, tools): (Res<EndlessSession<City>>, Res<ToolState>),
    (camera, sheet): (Res<CityCamera>, Res<Sheet>),
) {
    let (city, is_under) =
        (session.game(), |tool, cell| tools.tool == tool && tools.stroke.contains(&cell));
    let is_road = |cell| {
        city.is_road(cell) || (is_under(Tool::LayRoad, cell) && city.check_road(cell).is_ok())
    };
    let road = |cell: Cell| {
        let joins = SIDES.iter().rev().fold(0, |bits, (east, south)| {
            bits << 1 | usize::from(is_road(Cell::new(cell.x + east, cell.y + south)))
        });
        Road { cell, joins, is_being_removed: is_under(Tool::RemoveRoad, cell) }
    };
    roads.keep(cells_in_sight(&camera).filter(|&cell| is_road(cell)).map(road), |road| {
        let color = Color::WHITE.with_alpha(if road.is_being_removed { 0.3 } else { 1.0 });
        (flat(&sheet, sheet.roads[road.joins], road.cell, color, 1.0), ChildOf(*town))
    });
}

/// The wood darkens with its depth, from this brightness at its edge.
fn shade(cell: Cell, at_the_edge: i32) -> Color32 {
    let depth = [-cell.x, -cell.y, cell.x - MAP_SIDE + 1, cell.y - MAP_SIDE + 1]
        .into_iter()
        .max()
        .unwrap_or(0);
    Color32::from_gray(if depth <= 0 {
        255
    } else {
        at_the_edge - (at_the_edge - 90) * depth / WOOD
    } as u8)
}
