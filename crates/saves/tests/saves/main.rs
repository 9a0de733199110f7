//! The saves, tested from outside, over a disk and a server that are both in memory.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod accounts;
mod damage;
mod fairness;
mod files;
mod formats;
mod guests;
mod importing;
mod resuming;
mod rig;
mod room;
mod simulation;
mod syncing;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
