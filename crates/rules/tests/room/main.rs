//! Rooms, with no socket: a log, a clock that the test winds, and what each person sees.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod formats;
mod plays;
mod properties;
mod report;
mod rig;
mod together;
