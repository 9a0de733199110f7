//! All of a frame's triangles, laid out as `web/scene.js` reads them.

use bevy::color::{Color, ColorToPacked};
use bevy::math::UVec2;
use bevy_egui::egui::{Mesh, Pos2, Rect};
use geo_vermonter_platform::host;

const VERTEX_WORDS: usize = 5;

#[derive(Default)]
pub(super) struct FrameMesh {
    pub size: UVec2,
    /// Each is x and y in device pixels, u and v, and a premultiplied colour.
    vertices: Vec<u32>,
    indices: Vec<u32>,
    /// Each is a texture, a count of indices, and its clip's left, top, right and bottom.
    runs: Vec<u32>,
}

impl FrameMesh {
    pub(super) fn begin(&mut self, size: UVec2) {
        self.size = size;
        self.vertices.clear();
        self.indices.clear();
        self.runs.clear();
    }

    /// `clip` is in device pixels, and `place` puts a vertex in them.
    pub(super) fn add(
        &mut self,
        mesh: &Mesh,
        texture: u32,
        clip: Rect,
        place: impl Fn(Pos2) -> Pos2,
    ) {
        let first = (self.vertices.len() / VERTEX_WORDS) as u32;
        self.indices.extend(mesh.indices.iter().map(|index| first + index));
        for vertex in &mesh.vertices {
            let (at, uv) = (place(vertex.pos), vertex.uv);
            let colour = u32::from_le_bytes(vertex.color.to_array());
            let words = [at.x.to_bits(), at.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), colour];
            self.vertices.extend_from_slice(&words);
        }
        let [min, max] = [clip.min, clip.max].map(|corner| {
            UVec2::new(corner.x.round() as u32, corner.y.round() as u32).min(self.size)
        });
        self.runs.extend([texture, mesh.indices.len() as u32, min.x, min.y, max.x, max.y]);
    }

    pub(super) fn paint(&self, ground: Color) {
        let ground = u32::from_le_bytes(ground.to_srgba().to_u8_array());
        host::paint(self.size.x, self.size.y, ground, &self.vertices, &self.indices, &self.runs);
    }
}
