//! A still screen draws no frames: the loop sleeps until there is input, or something wakes it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use geo_vermonter_platform::{clock, tasks};

pub(super) fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting });
    let waker = Waker::new(app.world());
    app.insert_resource(waker.clone());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.insert_resource(waker);
        render.add_systems(Render, wake_for_shaders.in_set(RenderSystems::Cleanup));
    }
}

/// Asks for a frame, from any thread or from within the frame before.
#[derive(Resource, Clone)]
pub(crate) struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// When the frame that [`Self::wake_within`] last asked for is due.
    due: Arc<Mutex<Duration>>,
}

impl Waker {
    fn new(world: &World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        let wake = Arc::new(move || {
            // With no window, or a closed one, there is nothing to wake.
            if let Some(proxy) = proxy.clone() {
                tasks::where_the_loop_hears(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
            }
        });
        Self { wake, due: default() }
    }

    pub(crate) fn wake(&self) {
        (self.wake)();
    }

    /// For a system that asks in every frame: it keeps one timer going, and not one for each.
    pub(crate) fn wake_within(&self, wait: Duration) {
        let now = clock::since_launch();
        if let Ok(mut due) = self.due.lock()
            && (*due <= now || *due > now + wait)
        {
            *due = now + wait;
            self.wake_after(wait);
        }
    }

    pub(crate) fn wake_after(&self, wait: Duration) {
        let waker = self.clone();
        tasks::spawn(async move {
            tasks::sleep(wait).await;
            waker.wake();
        });
    }
}

/// Shaders load over several frames, and what needs them is not drawn until they have.
fn wake_for_shaders(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut known: Local<usize>) {
    let count = pipelines.pipelines().count();
    // Under WebGL 2, Bevy queues a compute pipeline with no shader, which waits for ever.
    let draws = |pipeline: &CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    let mut waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id));
    if std::mem::replace(&mut *known, count) != count || waiting.any(draws) {
        waker.wake();
    }
}
