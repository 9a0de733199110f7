//! Bevy on a desktop: the core, with its log and its 2D renderer.

use bevy::app::PluginGroupBuilder;
use bevy::camera::CameraPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;

use super::core_plugins::CorePlugins;
use crate::third_party::renderer::flat_pipeline;

/// It is public only for our own tests and benchmarks.
#[doc(hidden)]
pub struct Engine(pub Window);

/// Rendering is not pipelined: that shows each frame one frame late, and a resting game has no next one.
impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(LogPlugin {
                filter: "warn,wgpu=error,naga=error,winit=error".to_owned(),
                ..default()
            })
            .add_group(CorePlugins(self.0))
            // A resting game would not come back to draw with a pipeline that finished later.
            .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(flat_pipeline)
            .add(SpritePlugin)
            .add(SpriteRenderPlugin)
    }
}
