//! Which part of the map is on screen.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2};
use geo_vermonter_rules::city::{Area, Cell, MAP_SIDE};

const LEAST_TILE: f32 = 16.0;
const MOST_TILE: f32 = 128.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct CityCamera {
    /// In tiles.
    middle: Pos2,
    /// A tile's side on screen.
    pub tile: f32,
    pub room: Rect,
}

impl Default for CityCamera {
    fn default() -> Self {
        Self { middle: Vec2::splat(MAP_SIDE as f32 / 2.0).to_pos2(), tile: 64.0, room: Rect::ZERO }
    }
}

impl CityCamera {
    /// With all this land in sight, and a little of what lies round it.
    pub(super) fn showing(land: Area, room: Rect) -> Self {
        let (usual, town) = (Self::default(), in_tiles(land).expand(1.5));
        Self {
            middle: town.center(),
            tile: (room.size() / town.size()).min_elem().clamp(LEAST_TILE, usual.tile),
            room,
        }
    }

    pub(super) fn on_screen(&self, tiles: Pos2) -> Pos2 {
        self.room.center() + (tiles - self.middle) * self.tile
    }

    pub(super) fn on_map(&self, screen: Pos2) -> Pos2 {
        self.middle + (screen - self.room.center()) / self.tile
    }

    pub(super) fn cell_at(&self, screen: Pos2) -> Cell {
        let tiles = self.on_map(screen).floor();
        Cell::new(tiles.x as i32, tiles.y as i32)
    }

    pub(super) fn footprint(&self, cell: Cell, side: i32) -> Rect {
        Rect::from_min_size(self.on_screen(corner(cell)), Vec2::splat(side as f32 * self.tile))
    }

    pub(super) fn area(&self, area: Area) -> Rect {
        Rect::from_min_size(self.on_screen(corner(area.first)), in_tiles(area).size() * self.tile)
    }

    /// Puts the middle of an area at this point of the screen.
    pub(super) fn bring_to(&mut self, area: Area, screen: Pos2) {
        self.pan(screen - self.area(area).center());
    }

    pub(super) fn pan(&mut self, by_on_screen: Vec2) {
        self.look_at(self.middle - by_on_screen / self.tile);
    }

    fn look_at(&mut self, tiles: Pos2) {
        self.middle = tiles.clamp(Pos2::ZERO, Vec2::splat(MAP_SIDE as f32).to_pos2());
    }

    /// What is under `anchor` stays there.
    pub(super) fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let held = self.on_map(anchor);
        self.tile = (self.tile * factor).clamp(LEAST_TILE, MOST_TILE);
        self.pan(anchor - self.on_screen(held));
    }

    pub(super) fn keep_in_sight(&mut self, cell: Cell) {
        let at = self.footprint(cell, 1).center();
        self.pan(self.room.shrink2(self.room.size() * 0.25).clamp(at) - at);
    }
}

fn in_tiles(area: Area) -> Rect {
    Rect::from_min_max(corner(area.first), corner(area.last) + Vec2::splat(1.0))
}

pub(super) fn corner(cell: Cell) -> Pos2 {
    pos2(cell.x as f32, cell.y as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_ground_under_the_pointer() {
        let mut camera = CityCamera {
            room: Rect::from_min_size(Pos2::ZERO, Vec2::splat(640.0)),
            ..CityCamera::default()
        };
        let pointer = pos2(480.0, 160.0);
        camera.zoom(0.5, pointer);
        assert_eq!((camera.tile, camera.on_map(pointer)), (32.0, pos2(18.5, 13.5)));
    }
}
