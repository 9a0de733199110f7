//! Gives each [`Drawing`](crate::ui::Drawing) a mesh and a material, for Bevy's renderer.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::epaint;

use super::material::DrawingMaterial;
use crate::ui::drawing::{DrawingTexture, Triangles, tessellate};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_meshes.after(tessellate));
}

type Parts<'a> = (Entity, &'a Triangles, Option<&'a DrawingTexture>, Option<&'a Mesh2d>);

fn build_meshes(
    mut commands: Commands,
    changed: Query<Parts, Changed<Triangles>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<DrawingMaterial>>),
    mut plain: Local<Option<Handle<DrawingMaterial>>>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    for (entity, Triangles(flat), texture, handle) in &changed {
        match (mesh_of(flat), handle) {
            (None, _) => _ = commands.entity(entity).remove::<Mesh2d>(),
            (Some(mesh), Some(handle)) => meshes.insert(handle, mesh)?,
            (Some(mesh), None) => {
                let material = match texture {
                    Some(DrawingTexture(image)) => {
                        materials.add(DrawingMaterial { texture: Some(image.clone()) })
                    }
                    None => plain
                        .get_or_insert_with(|| materials.add(DrawingMaterial::default()))
                        .clone(),
                };
                let parts = (Mesh2d(meshes.add(mesh)), MeshMaterial2d(material), NoFrustumCulling);
                commands.entity(entity).insert(parts);
                // A new material reaches the GPU a frame late.
                redraw.write(RequestRedraw);
            }
        }
    }
    Ok(())
}

fn mesh_of(flat: &epaint::Mesh) -> Option<Mesh> {
    let points = flat.vertices.iter();
    let places: Vec<_> = points.clone().map(|point| [point.pos.x, -point.pos.y, 0.0]).collect();
    let uvs: Vec<_> = points.clone().map(|point| [point.uv.x, point.uv.y]).collect();
    let colours: Vec<_> = points.map(|point| point.color.to_normalized_gamma_f32()).collect();
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    (!flat.indices.is_empty())
        .then(|| mesh.with_inserted_indices(Indices::U32(flat.indices.clone())))
}
