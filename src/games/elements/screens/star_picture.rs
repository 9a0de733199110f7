//! The star, with a slice cut away to show its shells.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use geo_vermonter_rules::elements::{Star, StarKind};

use super::colours::SPACE;
use crate::ui::theme::{self, rgb};

const SPOKES: u32 = 64;
/// A narrower shell goes without its symbol.
const LEAST_LABELLED: f32 = 13.0;

pub(super) fn draw(painter: &Painter, room: Rect, star: &Star) {
    let (middle, surface) = (room.center(), rgb(star.colour));
    let radius = room.size().min_elem() * 0.42 * star.radius as f32 / 1000.0;
    if star.kind == Some(StarKind::Pair) {
        let companion = middle + vec2(-1.0, 0.8) * radius * 1.05;
        fade(painter, companion, [0.0, radius * 0.3], [Color32::WHITE, Color32::TRANSPARENT]);
        painter.circle_filled(companion, radius * 0.08, Color32::WHITE);
    }
    let corona = [surface.gamma_multiply(0.55), Color32::TRANSPARENT];
    fade(painter, middle, [radius * 0.98, radius * 1.19 + 6.0], corona);
    painter.circle_filled(middle, radius, surface);
    let brighter = [Color32::WHITE.gamma_multiply(0.6), Color32::TRANSPARENT];
    fade(painter, middle, [0.0, radius], brighter);

    let edges = star.shells.iter().map(|shell| radius * shell.radius as f32 / 1000.0);
    for ((shell, outer), inner) in
        star.shells.iter().zip(edges.clone()).zip(edges.skip(1).chain([0.0]))
    {
        let angle = |spoke: u32| -FRAC_PI_2 + spoke as f32 * TAU / SPOKES as f32;
        let arc = (0..=SPOKES * 3 / 8).map(|spoke| middle + Vec2::angled(angle(spoke)) * outer);
        let rim = Stroke::new(1.0, SPACE.gamma_multiply(0.6));
        painter.add(Shape::convex_polygon(arc.chain([middle]).collect(), rgb(shell.colour), rim));
        if outer - inner >= LEAST_LABELLED {
            let at = middle + Vec2::angled(-0.35) * (outer + inner) / 2.0;
            let font = theme::bold(((outer - inner) * 0.62).clamp(10.0, 18.0).round());
            painter.text(at, Align2::CENTER_CENTER, shell.element.symbol(), font, theme::INK);
        }
    }
}

/// The blast of a supernova, `part` of the way through.
pub(super) fn draw_blast(painter: &Painter, room: Rect, part: f32) {
    let (reach, glow) =
        (room.size().length() * 0.5 * part.sqrt(), theme::GOLD.gamma_multiply(1.0 - part));
    fade(painter, room.center(), [reach * 0.55, reach], [Color32::TRANSPARENT, glow]);
    fade(painter, room.center(), [reach, reach * 1.1], [glow, Color32::TRANSPARENT]);
}

/// A ring that goes from one colour to another.
fn fade(painter: &Painter, middle: Pos2, radii: [f32; 2], colours: [Color32; 2]) {
    let mut mesh = Mesh::default();
    for spoke in 0..SPOKES {
        let way = Vec2::angled(spoke as f32 * TAU / SPOKES as f32);
        (0..2).for_each(|end| mesh.colored_vertex(middle + way * radii[end], colours[end]));
        let corner = |offset: u32| (2 * spoke + offset) % (2 * SPOKES);
        mesh.add_triangle(corner(0), corner(1), corner(2));
        mesh.add_triangle(corner(1), corner(2), corner(3));
    }
    painter.add(mesh);
}
