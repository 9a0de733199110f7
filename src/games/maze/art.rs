//! The pictures, and which part of the sheet shows what.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2};
use geo_vermonter_platform::bundled;
use geo_vermonter_rules::maze::{Cell, Direction, FLOORS, Item, Kind, Maze, Tile};

use crate::ui::theme::rgb;
use crate::ui::{ArtLoader, Picture, SpriteSheet, variation};

pub(super) const MOONLIGHT: Color32 = rgb(0xBFD9FF);
pub(super) const WARD_LIGHT: Color32 = rgb(0x6FE0C4);

const SIDE: f32 = 128.0;
/// Keeps a smaller copy's filtering from reaching the next cell.
const INSET: f32 = 2.0;

/// A column and a row of the sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Part(u8, u8);

impl Part {
    pub(super) const WARD: Self = Self(0, 2);
    pub(super) const GLOW: Self = Self(2, 2);
    pub(super) const EYES: Self = Self(3, 2);
    pub(super) const SHADOW: Self = Self(4, 2);

    pub(super) fn ground(maze: &Maze, cell: Cell) -> Self {
        let variation = variation(cell.x, cell.y);
        let has_a_face = maze.tile(cell.step(Direction::South)) != Tile::Wall;
        match maze.tile(cell) {
            Tile::Wall if has_a_face => Self(if variation < 40 { 6 } else { 4 } + variation % 2, 1),
            Tile::Wall => Self(variation % 4, 1),
            Tile::Open => Self(if variation < 21 { 5 + variation % 3 } else { variation % 5 }, 0),
            Tile::Safe => Self::WARD,
            Tile::Exit if maze.floor().is_some() && (maze.depth() as usize) < FLOORS.len() => {
                Self(4, 5)
            }
            Tile::Exit => Self(1, 2),
        }
    }

    /// West is east, mirrored.
    pub(super) fn player(facing: Direction, turn: u32) -> Self {
        let first = match facing {
            Direction::South => 0,
            Direction::North => 2,
            Direction::East | Direction::West => 4,
        };
        Self(first + (turn % 2) as u8, 3)
    }

    fn pixels(self) -> Rect {
        let corner = pos2(self.0.into(), self.1.into()) * SIDE;
        Rect::from_min_size(corner, Vec2::splat(SIDE)).shrink(INSET)
    }

    /// Each has two poses.
    pub(super) fn monster(kind: Kind, is_second: bool) -> Self {
        let (column, row) = match kind {
            Kind::Hunter => (6, 3),
            Kind::Sentry => (0, 4),
            Kind::Listener => (2, 4),
            Kind::Statue => (4, 4),
        };
        Self(column + u8::from(is_second), row)
    }

    pub(super) fn item(item: Item) -> Self {
        Self(item as u8, 5)
    }

    pub(super) fn door(is_barred: bool) -> Self {
        Self(5 + u8::from(is_barred), 5)
    }
}

#[derive(Resource)]
pub(super) struct MazeArt {
    pub sheet: SpriteSheet,
    pub splash: Picture,
    pub caught: Picture,
    pub caught_gently: Picture,
    pub escaped: Picture,
}

impl MazeArt {
    pub(super) async fn load(loader: ArtLoader) -> Result<Self, String> {
        let (sheet, splash, caught, gently, escaped) = futures_util::future::try_join5(
            bundled!("assets/maze/tiles.png"),
            bundled!("assets/maze/splash.jpg"),
            bundled!("assets/maze/caught.jpg"),
            bundled!("assets/maze/caught-gently.jpg"),
            bundled!("assets/maze/escaped.jpg"),
        )
        .await?;
        Ok(Self {
            sheet: loader.sheet(sheet).await?,
            splash: loader.picture(splash).await?,
            caught: loader.picture(caught).await?,
            caught_gently: loader.picture(gently).await?,
            escaped: loader.picture(escaped).await?,
        })
    }

    /// A square sprite, this many tiles across.
    pub(super) fn sprite(&self, part: Part, tiles: f32) -> Sprite {
        self.sheet.sprite(part.pixels(), Vec2::splat(tiles))
    }

    /// An empty mesh for tiles of this many device pixels.
    pub(super) fn mesh(&self, side: f32) -> Mesh {
        self.sheet.mesh(side / SIDE)
    }

    pub(super) fn uv(&self, part: Part) -> Rect {
        self.sheet.part(part.pixels())
    }

    pub(super) fn paint(&self, painter: &Painter, part: Part, rect: Rect, tint: Color32) {
        let mut mesh = self.mesh(rect.width() * painter.pixels_per_point());
        self.stamp(&mut mesh, part, rect.center(), rect.size(), tint);
        painter.add(mesh);
    }

    pub(super) fn stamp(
        &self,
        mesh: &mut Mesh,
        part: Part,
        middle: Pos2,
        size: Vec2,
        tint: Color32,
    ) {
        mesh.add_rect_with_uv(
            Rect { min: middle - size / 2.0, max: middle + size / 2.0 },
            self.uv(part),
            tint,
        );
    }
}
