//! An area's fill and outline, as shapes.

use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Stroke};
use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::Polygon;

use crate::ui::widgets;

/// Puts a point of the map on the screen.
pub(super) type Project<'a> = &'a dyn Fn(Mercator) -> Pos2;

pub(super) fn fill(polygon: &Polygon, project: Project, colour: Color32) -> Shape {
    let mut mesh = Mesh { indices: polygon.triangles.clone(), ..Mesh::default() };
    polygon.rings.iter().flatten().for_each(|&corner| mesh.colored_vertex(project(corner), colour));
    mesh.into()
}

/// A disputed area's is dashed.
pub(super) fn outline(
    polygon: &Polygon,
    project: Project,
    stroke: Stroke,
    is_disputed: bool,
) -> Vec<Shape> {
    let ring = |ring: &Vec<Mercator>| {
        let points = ring.iter().map(|&corner| project(corner));
        match is_disputed {
            true => Shape::dashed_line(
                &points.cycle().take(ring.len() + 1).collect::<Vec<_>>(),
                stroke,
                5.0,
                4.0,
            ),
            false => vec![widgets::outline(points, stroke)],
        }
    };
    polygon.rings.iter().flat_map(ring).collect()
}
