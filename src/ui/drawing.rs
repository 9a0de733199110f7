//! Entities that are shapes with smooth edges, such as a pin or a county.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy_egui::egui::epaint::{self, Shape, Tessellator};

use super::schedule::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_meshes.after(Frame::Draw));
}

/// Shapes about the entity's place, with y downward as on the screen. To give them a texture, give
/// the entity a material.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility, NoFrustumCulling)]
pub(crate) struct Drawing(pub Vec<Shape>);

fn build_meshes(
    mut commands: Commands,
    changed: Query<(Entity, &Drawing, Option<&Mesh2d>), Changed<Drawing>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut plain: Local<Option<Handle<ColorMaterial>>>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    for (entity, Drawing(shapes), handle) in &changed {
        match (mesh_of(shapes, window.scale_factor()), handle) {
            (None, _) => _ = commands.entity(entity).remove::<Mesh2d>(),
            (Some(mesh), Some(handle)) => meshes.insert(handle, mesh)?,
            (Some(mesh), None) => {
                let material = plain.get_or_insert_with(|| materials.add(ColorMaterial::default()));
                let mut entity = commands.entity(entity);
                entity
                    .insert(Mesh2d(meshes.add(mesh)))
                    .insert_if_new(MeshMaterial2d(material.clone()));
                // A new material reaches the GPU a frame late.
                redraw.write(RequestRedraw);
            }
        }
    }
    Ok(())
}

fn mesh_of(shapes: &[Shape], display_scale: f32) -> Option<Mesh> {
    let mut flat = epaint::Mesh::default();
    let mut tessellator = Tessellator::new(display_scale, default(), [1, 1], Vec::new());
    shapes.iter().for_each(|shape| tessellator.tessellate_shape(shape.clone(), &mut flat));
    let points = flat.vertices.iter();
    let places: Vec<_> = points.clone().map(|point| [point.pos.x, -point.pos.y, 0.0]).collect();
    let uvs: Vec<_> = points.clone().map(|point| [point.uv.x, point.uv.y]).collect();
    let colours: Vec<_> =
        points.map(|point| to_color(point.color).to_linear().to_f32_array()).collect();
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    (!flat.indices.is_empty()).then(|| mesh.with_inserted_indices(Indices::U32(flat.indices)))
}

/// One of the theme's colours, for a sprite.
pub(crate) fn to_color(colour: epaint::Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
