//! A real server on a database of its own, and a client for it. The benchmark uses it too.

pub mod client;
pub mod database;
pub mod process;
pub mod rooms;
pub mod rounds;

use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds after the Unix epoch.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}
