//! A still screen draws no frames: the loop sleeps until there is input, or something wakes it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use geo_vermonter_platform::{clock, tasks};

pub(super) fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting });
    let waker = Waker::new(app.world());
    app.insert_resource(waker);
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
