//! The maps, through their public interface.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod built_in;
mod distances;
mod own;
mod packs;
mod samples;
mod search;
mod starts;
mod vermont;
