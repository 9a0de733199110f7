//! The whole maze from above: what the player knows of it, or all of it with the lights on.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use geo_vermonter_rules::maze::{Cell, Maze, Tile};

use super::art::{MOONLIGHT, MazeArt, Part, WARD_LIGHT};
use super::icons;
use super::motion::{facing, middle};
use crate::ui::theme;
use crate::ui::theme::rgb;

pub(super) const ROUTE: Color32 = theme::GOLD;
pub(super) const TRAIL: Color32 = rgb(0xFF8FB8);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Showing {
    InSight,
    Remembered,
    Everything,
    /// With the winning route, and the player's own.
    Routes,
}

pub(super) fn cell_at(at: Pos2, room: Rect, maze: &Maze) -> Cell {
    let size = maze.size() as f32;
    let tiles = (at - room.center()) / room.size().min_elem() * size + Vec2::splat(size / 2.0);
    Cell::new(tiles.x.floor() as i32, tiles.y.floor() as i32)
}

pub(super) fn draw(painter: &Painter, room: Rect, maze: &Maze, art: &MazeArt, showing: Showing) {
    let size = maze.size() as i32;
    let side = room.size().min_elem() / size as f32;
    let square = Rect::from_center_size(room.center(), Vec2::splat(side * size as f32));
    let place = |tiles: Pos2| square.min + tiles.to_vec2() * side;
    let lit = matches!(showing, Showing::Everything | Showing::Routes);
    let known =
        |cell| lit || maze.sees(cell) || (showing == Showing::Remembered && maze.has_seen(cell));

    let mut ground = Mesh::default();
    ground.add_colored_rect(square, rgb(0x060609));
    for y in 0..size {
        let row: Vec<_> = (0..size)
            .map(|x| Cell::new(x, y))
            .map(|cell| known(cell).then(|| maze.tile(cell)))
            .collect();
        let mut x = 0.0;
        for run in row.chunk_by(PartialEq::eq) {
            let corner = place(pos2(x, y as f32));
            let rect = Rect::from_min_size(corner, vec2(run.len() as f32, 1.0) * side);
            run[0].inspect(|&tile| {
                ground.add_colored_rect(
                    rect.round_to_pixels(painter.pixels_per_point()),
                    colour(tile),
                )
            });
            x += run.len() as f32;
        }
    }
    painter.add(ground);

    let mut marks = art.mesh(side * 2.0);
    if side >= 9.0 {
        // Big enough to tell a ward by its shape, and not only by its colour.
        let cells = (0..size).flat_map(|y| (0..size).map(move |x| Cell::new(x, y)));
        for cell in cells.filter(|&cell| known(cell) && maze.tile(cell) == Tile::Safe) {
            art.stamp(&mut marks, Part::WARD, place(middle(cell)), Vec2::splat(side), WARD_LIGHT);
        }
    }
    for (cell, item) in maze.items().filter(|&(cell, _)| known(cell)) {
        let size = Vec2::splat(side.max(9.0));
        art.stamp(&mut marks, Part::item(item), place(middle(cell)), size, Color32::WHITE);
    }
    painter.add(marks);
    if showing == Showing::Routes {
        let trace = |cells: &[Cell], width: f32, colour| {
            for &[from, to] in cells.array_windows().filter(|[from, to]| from != to) {
                let (from, to) = (place(middle(from)), place(middle(to)));
                painter.rect_filled(Rect::from_two_pos(from, to).expand(width / 2.0), 0.0, colour);
            }
        };
        trace(maze.route(), (side * 0.55).max(2.0), ROUTE);
        trace(maze.path(), (side * 0.2).max(1.0), TRAIL);
    }

    let badge = |cell, colour| {
        let (at, radius) = (
            place(middle(cell)),
            (side * 0.8).clamp(if square.width() > 500.0 { 10.0 } else { 5.0 }, 16.0),
        );
        painter.circle(at, radius, Color32::BLACK, Stroke::new(2.0, colour));
        (at, radius)
    };
    let portrait = |(at, radius): (Pos2, f32), part| {
        let rect = Rect::from_center_size(at, Vec2::splat(radius * 2.2));
        art.paint(painter, part, rect, Color32::WHITE);
    };
    let (exit, radius) = badge(maze.exit(), MOONLIGHT);
    painter.text(
        exit,
        Align2::CENTER_CENTER,
        icons::DOOR_OPEN,
        theme::bold((radius * 1.3).round()),
        MOONLIGHT,
    );
    portrait(badge(maze.player(), theme::CREAM), Part::player(facing(maze), 0));
    for monster in maze.monsters().filter(|monster| lit || maze.sees(monster.cell)) {
        portrait(badge(monster.cell, rgb(0xFF4030)), Part::monster(monster.kind, false));
    }
}

fn colour(tile: Tile) -> Color32 {
    match tile {
        Tile::Wall => rgb(0x1C1D26),
        Tile::Open | Tile::Exit => rgb(0x6B6256),
        Tile::Safe => rgb(0x3FB79A),
    }
}
