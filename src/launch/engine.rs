//! The parts of Bevy that the game uses. `DefaultPlugins` would put the rest in the download too.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

use crate::third_party::flat_pipeline;

/// It is public only for our own tests and benchmarks.
#[doc(hidden)]
pub struct Engine(pub Window);

/// Rendering is not pipelined: that shows each frame one frame late, and a resting game has no next one.
impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        let window = Window { title: "Geo Vermonter".to_owned(), ..self.0 };
        PluginGroupBuilder::start::<Self>()
            .add(LogPlugin {
                filter: "warn,wgpu=error,naga=error,winit=error".to_owned(),
                ..default()
            })
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(InputPlugin)
            .add(WindowPlugin { primary_window: Some(window), ..default() })
            .add(AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(WinitPlugin::default())
            // A resting game would not come back to draw with a pipeline that finished later.
            .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(flat_pipeline)
            .add(SpritePlugin)
            .add(SpriteRenderPlugin)
            .add(StatesPlugin)
    }
}
