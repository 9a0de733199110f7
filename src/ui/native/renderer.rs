//! How Bevy's renderer is to draw the game.

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::ui::redraw::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_up_camera);
    let waker = app.world().resource::<Waker>().clone();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.insert_resource(waker);
        render.add_systems(Render, wake_for_shaders.in_set(RenderSystems::Cleanup));
    }
}

/// Shapes smooth their own edges. Blending is in sRGB, so that it looks as it does in a browser.
fn set_up_camera(added: On<Add, Camera2d>, mut commands: Commands) {
    commands.entity(added.entity).insert((Msaa::Off, CompositingSpace::Srgb));
}

/// Shaders load over several frames, and what needs them is not drawn until they have.
fn wake_for_shaders(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut known: Local<usize>) {
    let count = pipelines.pipelines().count();
    // On a GPU with no compute shaders, Bevy queues such a pipeline all the same, for ever.
    let draws = |pipeline: &CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    let mut waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id));
    if std::mem::replace(&mut *known, count) != count || waiting.any(draws) {
        waker.wake();
    }
}
