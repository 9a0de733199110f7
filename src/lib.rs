//! Geo Vermonter: dropped on aerial imagery somewhere in Vermont, look around and name the county.
//!
//! This crate is the app. Each part uses only those after it: `launch`, `games`, `shell`, `online`,
//! `session`, `map`, `ui`, `third_party`. What needs no engine is in `crates`.

mod games;
mod launch;
mod map;
mod online;
#[cfg(test)]
mod seeded;
mod session;
mod shell;
mod third_party;
mod ui;

pub use launch::*;
pub use ui::{InputBacklog, SlipGuard, SystemLocale};
