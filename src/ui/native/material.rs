//! The material of every drawing. `ColorMaterial` branches on its settings, and for that Mesa 22's
//! software driver compiles a shader at each draw and never frees it.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

const SHADER: Handle<Shader> = uuid_handle!("6f0c2b1e-52d4-4a8b-9d57-3c1e8a7f40b9");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "drawing.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<DrawingMaterial>::default());
}

#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
pub(super) struct DrawingMaterial {
    #[texture(0)]
    #[sampler(1)]
    pub texture: Option<Handle<Image>>,
}

impl Material2d for DrawingMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let targets = pipeline.fragment.iter_mut().flat_map(|stage| &mut stage.targets).flatten();
        targets.for_each(|target| target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING));
        Ok(())
    }
}
