//! Futures run on the browser's event loop, between frames.

use std::time::Duration;

pub use wasm_bindgen_futures::spawn_local as spawn;

/// A future that can be spawned.
pub trait Task<T>: Future<Output = T> + 'static {}

impl<T, F: Future<Output = T> + 'static> Task<T> for F {}

pub async fn sleep(wait: Duration) {
    // Rounded up, so that whoever sleeps until a time does not wake just short of it.
    super::host::sleep((wait.as_secs_f64() * 1000.0).ceil()).await;
}

/// There is only one thread, so slow work gets a turn of its own, and input and frames get theirs.
pub async fn aside<T>(work: impl FnOnce() -> T) -> T {
    sleep(Duration::ZERO).await;
    work()
}

/// winit takes an event that is sent during a frame as part of that frame, and draws no other for it.
pub fn where_the_loop_hears(send: impl FnOnce() + 'static) {
    spawn(async move { send() });
}
