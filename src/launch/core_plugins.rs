//! The parts of Bevy that the game uses. `DefaultPlugins` would put the rest in the download too.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

/// What a desktop and a browser share.
pub(super) struct CorePlugins(pub Window);

impl PluginGroup for CorePlugins {
    fn build(self) -> PluginGroupBuilder {
        let window = Window { title: "Geo Vermonter".to_owned(), ..self.0 };
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(InputPlugin)
            .add(WindowPlugin { primary_window: Some(window), ..default() })
            .add(AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(WinitPlugin::default())
            .add(StatesPlugin)
    }
}
