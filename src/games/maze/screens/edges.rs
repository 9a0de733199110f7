//! What the edges of the view tell: how near the danger is, and which way the exit lies.

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use geo_vermonter_rules::maze::Maze;

use crate::games::maze::art::MOONLIGHT;
use crate::games::maze::close_up::tile_side;
use crate::games::maze::danger;
use crate::games::maze::motion::middle;
use crate::ui::theme;
use crate::ui::theme::rgb;

pub(super) fn redden_edges(painter: &Painter, room: Rect, maze: &Maze) {
    const SPOKES: u32 = 32;
    // In the Descent something is nearly always near, and red would drown each floor's own colours.
    let danger = danger::level(maze);
    let strength =
        if maze.floor().is_some() { 0.3 * danger.powi(6) } else { 0.62 * danger.powi(2) };
    let blood = rgb(0x700404).gamma_multiply(strength);
    let mut mesh = Mesh::default();
    for spoke in 0..SPOKES {
        let reach =
            Vec2::angled(spoke as f32 / SPOKES as f32 * std::f32::consts::TAU) * room.size();
        mesh.colored_vertex(room.center() + reach * 0.72, blood);
        mesh.colored_vertex(room.center() + reach * 0.36, Color32::TRANSPARENT);
        let corner = |offset: u32| (2 * spoke + offset) % (2 * SPOKES);
        mesh.add_triangle(corner(0), corner(1), corner(2));
        mesh.add_triangle(corner(1), corner(2), corner(3));
    }
    painter.add(mesh);
}

pub(super) fn point_to_exit(painter: &Painter, room: Rect, maze: &Maze, player: Pos2) {
    if maze.sees(maze.exit()) {
        return;
    }
    let (toward, edge) = ((middle(maze.exit()) - player) * tile_side(room), room.shrink(26.0));
    let tip = room.center() + toward / (toward.abs() / edge.size() * 2.0).max_elem().max(1.0);
    let along = toward.normalized();
    let base = tip - along * 22.0;
    let arrow = vec![tip, base - along.rot90() * 10.0, base + along.rot90() * 10.0];
    painter.add(Shape::convex_polygon(arrow, MOONLIGHT, Stroke::NONE));
    painter.text(base - along * 24.0, Align2::CENTER_CENTER, "EXIT", theme::bold(14.0), MOONLIGHT);
}
