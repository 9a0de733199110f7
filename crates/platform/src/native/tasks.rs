//! Futures run on tokio, which reqwest needs and Bevy's task pools are not.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;
pub use tokio::time::sleep;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_multi_thread();
    builder.worker_threads(1).enable_all().build().expect("the system can start a thread")
});

/// One thread, because glibc gives each its own heap, and each heap keeps its freed tiles.
static DECODER: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_current_thread().max_blocking_threads(1).build().expect("it starts nothing yet")
});

/// A future that can be spawned.
pub trait Task<T>: Future<Output = T> + Send + 'static {}

impl<T, F: Future<Output = T> + Send + 'static> Task<T> for F {}

pub fn spawn(task: impl Task<()>) {
    RUNTIME.spawn(task);
}

/// Runs slow work where it holds up neither a frame nor a download.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    outcome(RUNTIME.spawn_blocking(work)).await
}

/// Like [`aside`], but after the decoding that was asked for before it.
pub(super) async fn decode_in_turn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    outcome(DECODER.spawn_blocking(work)).await
}

async fn outcome<T>(work: JoinHandle<T>) -> T {
    match work.await {
        Ok(value) => value,
        Err(error) => std::panic::resume_unwind(error.into_panic()),
    }
}

/// The event loop has a queue, so any moment will do.
pub fn where_the_loop_hears(send: impl FnOnce() + 'static) {
    send();
}

/// For tests.
pub fn block_on<T>(task: impl Future<Output = T>) -> T {
    RUNTIME.block_on(task)
}
