//! Times work by the processor time that it takes, which other programs on the machine affect less.

use std::hint::black_box;
use std::time::Instant;

/// Linux brings the figure up to date when a thread yields.
fn thread_nanos() -> Option<f64> {
    std::thread::yield_now();
    std::fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()
}

/// The time on the wall, on a system that does not give the processor's.
pub fn cpu_millis<T>(work: impl FnOnce() -> T) -> f64 {
    let (before, start) = (thread_nanos(), Instant::now());
    black_box(work());
    let wall = start.elapsed().as_secs_f64() * 1000.0;
    before.zip(thread_nanos()).map_or(wall, |(before, after)| (after - before) / 1e6)
}
